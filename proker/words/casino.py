"""A casino's machines: typing one in, comparing them, and playing many lines."""

from proker.words.phrase import Phrase

CASINO = Phrase("Casino", "Casino")
NEW_MACHINE = Phrase("Type in a Machine", "Saisir une machine")
MACHINES = Phrase("Your Machines", "Vos machines")
CHOOSE_LINES = Phrase("1, 3, 5 or 10 Lines", "1, 3, 5 ou 10 lignes")
ONE_LINE = Phrase("One line", "Une ligne")
SO_MANY_LINES = Phrase("{} lines", "{} lignes")
LINES_TITLE = Phrase("A New Game, with", "Nouvelle partie à")
LINES_WON = Phrase("{} of {} lines paid: {} in all.", "{} lignes sur {} paient : {} en tout.")
LINE_WON = Phrase("1 of {} lines paid: {}.", "1 ligne sur {} paie : {}.")
DEAL_NOW = Phrase("Press Return to deal.", "Entrée pour donner.")
FIXED_BET = Phrase("This machine takes {} a line.", "Cette machine prend {} par ligne.")

YOUR_MACHINE = Phrase("Your Machine", "Votre machine")
UNNAMED = Phrase("Machine {}", "Machine {}")
NAME = Phrase("Name", "Nom")
GAME = Phrase("Game", "Jeu")
DENOMINATION = Phrase("Coin, in $", "Pièce, en $")
COINS = Phrase("Coins bet", "Pièces")
METER = Phrase("Meter, in $", "Compteur, $")
CASH_BACK = Phrase("Cash back %", "Remise en %")
LINES = Phrase("Lines", "Lignes")
PACE = Phrase("Deals/hour", "Donnes/h")
GLASS = Phrase("On the glass", "Sur la vitre")
IN_COINS = Phrase("Coins", "Pièces")
NOT_TYPED = Phrase("Here the arrows ← and → choose.", "Ici, les flèches ← et → choisissent.")
PLAY_IT = Phrase("Keep and play", "Garder et jouer")
KEEP_IT = Phrase("Keep", "Garder")
EDITOR_KEYS = Phrase(
    "↓ Next   ↑ Back   → Change   Tab Pays, buttons   Esc Cancel",
    "↓ Suivant   ↑ Précédent   → Changer   Tab Lots, boutons   Esc Annuler",
)
RETURNS = Phrase("Return {}", "Rendement {}")
WITH_CASH_BACK = Phrase("{}, or {} with cash back", "{}, ou {} avec la remise")
COSTS_AN_HOUR = Phrase(
    "At {} a deal, perfect play loses {} an hour on average.",
    "A {} la donne, le jeu parfait perd {} par heure en moyenne.",
)
WINS_AN_HOUR = Phrase(
    "At {} a deal, perfect play wins {} an hour on average.",
    "A {} la donne, le jeu parfait gagne {} par heure en moyenne.",
)
GIVE_UP = Phrase("Drop what you have typed?", "Abandonner votre saisie ?")

NEEDS_WHOLE = Phrase(
    "{}: type a whole number from {} to {}.", "{} : tapez un nombre entier de {} à {}."
)
NEEDS_COINS = Phrase(
    "{}: type whole coins. Dollars go beside Meter.",
    "{} : tapez des pièces entières. Les dollars vont au compteur.",
)
NEEDS_MONEY = Phrase(
    "{}: type dollars and cents, from {} to {}.", "{} : tapez des dollars et cents, de {} à {}."
)
NEEDS_PERCENT = Phrase(
    "Cash back: type a percentage from 0 to 10, with up to 3 decimals.",
    "Remise : tapez un pourcentage de 0 à 10, à 3 décimales au plus.",
)
NEEDS_NAME = Phrase(
    "Name: type from 1 to {} characters that DOS can show.",
    "Nom : tapez de 1 à {} caractères que DOS sait afficher.",
)
OUT_OF_ORDER = Phrase("Check: {} pays less than {}.", "A vérifier : {} paie moins que {}.")
SORT_THEM = Phrase(
    "F2 Put them in place, if you typed from the largest down",
    "F2 Les ranger, si vous avez tapé du plus gros au plus petit",
)
OTHER_COINS = Phrase(
    "Check: the lowest pay is usually the coins bet, here {}.",
    "A vérifier : le plus petit lot rend d'habitude les pièces misées : {}.",
)
UNEVEN = Phrase(
    "Check: {} is no multiple of the coins bet.",
    "A vérifier : {} n'est pas un multiple des pièces.",
)
LOW_METER = Phrase(
    "Check: the meter is below the {} that the glass pays.",
    "A vérifier : le compteur est sous les {} de la vitre.",
)

MACHINE_COLUMNS = Phrase("Name|Game|A deal|Return|An hour", "Nom|Jeu|La donne|Rend.|Par heure")
BEST_RETURN_FIRST = Phrase("The best return first", "Le meilleur rendement d'abord")
CHEAPEST_FIRST = Phrase("The cheapest hour first", "L'heure la moins chère d'abord")
COUNTING = Phrase("{}. Perfect play, with cash back.", "{}. Jeu parfait, remise comprise.")
MACHINE_KEYS = Phrase(
    "Return Play   E Edit   N New   S Sort   Del Remove   Esc Back",
    "Entrée Jouer  E Modifier  N Nouvelle  S Trier  Del Retirer  Esc Retour",
)
FACTS = Phrase(
    "Coin {}   Coins {}   Lines {}   Deals an hour {}   Cash back {}",
    "Pièce {}   Pièces {}   Lignes {}   Donnes/h {}   Remise {}",
)
AND_METER = Phrase("{}   Meter {}", "{}   Compteur {}")
REMOVE = Phrase("Remove {}?", "Retirer {} ?")
TOO_MANY = Phrase(
    "There is room for {} machines: remove one first.",
    "Il y a place pour {} machines : retirez-en une d'abord.",
)
FOLLOWS = Phrase("The game goes on with {} as it is now.", "La partie continue sur {}, modifiée.")
TAKE_EDIT = Phrase(
    "{} has changed since this game was saved.\nGo on with the machine as it is now?",
    "{} a changé depuis que cette partie est sauvée.\nContinuer sur la machine telle qu'elle est ?",
)
KEEPS_OLD = Phrase(
    "{} now has another game or another bet.\nThis saved game goes on with the machine as it was.",
    "{} a changé de jeu ou de mise.\nCette partie continue sur la machine telle qu'elle était.",
)
