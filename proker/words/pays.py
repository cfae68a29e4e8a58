"""Pay tables: their names, the slips made in copying them, and what an answer is for."""

from proker.words.phrase import Phrase

SEVERAL_TABLES = Phrase("{} fits several tables: {}.", "{} convient à plusieurs tables : {}.")
NO_SUCH_TABLE = Phrase(
    "{} has no table called {}. Its tables are {}.", "{} n'a pas de table {}. Ses tables sont {}."
)

LOWEST_FIRST = Phrase(
    "The pays seem to run from the lowest up.",
    "Les lots semblent aller du plus petit au plus gros.",
)
LARGEST_FIRST = Phrase(
    "The pays run from the largest down, and this game's hands do not.",
    "Les lots vont du plus gros au plus petit, mais pas les mains de ce jeu.",
)
OUT_OF_ORDER = Phrase("{} pays less than {}.", "{} paie moins que {}.")
MISSING = Phrase("The glass has no line for {}.", "La vitre n'a pas de ligne pour {}.")
FOR_COINS = Phrase("These look like the pays for {} coins.", "On dirait les lots pour {} pièces.")
FOR_ONE_COIN = Phrase(
    "These look like the pays for one coin.", "On dirait les lots pour une pièce."
)
UNEVEN = Phrase(
    "{} pays {}, which is no multiple of {} coins.",
    "{} paie {}, qui n'est pas multiple de {} pièces.",
)
FAR_OUT = Phrase(
    "{} pays {} a coin, where {} is usual.", "{} paie {} par pièce, contre {} d'habitude."
)
SHORT_ROYAL = Phrase(
    "Below five coins, a royal usually pays {} a coin.",
    "Sous cinq pièces, la royale paie d'habitude {} par pièce.",
)
SHORT_BET = Phrase(
    "Below five coins, {} usually pays less.", "Sous cinq pièces, {} paie d'habitude moins."
)
SHORT_METER = Phrase(
    "A meter usually needs five coins.", "Un compteur demande d'habitude cinq pièces."
)
METER_IN_COINS = Phrase(
    "A meter of {} looks like coins, which are worth {}.",
    "Un compteur à {} semble être en pièces, qui valent {}.",
)
LOW_METER = Phrase(
    "The meter on {} is below the {} on the glass.",
    "Le compteur de {} est sous les {} de la vitre.",
)
HIGH_METER = Phrase(
    "The meter on {} is far above the {} on the glass.",
    "Le compteur de {} dépasse de loin les {} de la vitre.",
)
NO_MULTIPLIER_ODDS = Phrase(
    "This needs the odds of each Super Times Pay multiplier, which are not known.",
    "Il faudrait les chances de chaque multiplicateur de Super Times Pay.",
)

NAMED = Phrase("{}: {}", "{} : {}")
AT_FULL_BET = Phrase("at the full bet", "à pleine mise")
ONE_COIN, COINS = Phrase("one coin", "une pièce"), Phrase("{} coins", "{} pièces")
COINS_OF = Phrase("{} of {}", "{} de {}")
ON_LINES = Phrase("{} on each of {} lines", "{} sur chacune de {} lignes")
A_DEAL = Phrase("{} ({} a deal)", "{} ({} la donne)")
METER_ON = Phrase("{} at {}", "{} à {}")
SUPER_TIMES_PAY = Phrase("Super Times Pay", "Super Times Pay")
