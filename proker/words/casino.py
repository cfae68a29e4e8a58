"""A casino's machines: typing one in, comparing them, and playing many lines."""

from proker.words.phrase import Phrase

CASINO = Phrase("Casino", "Casino")
NEW_MACHINE = Phrase("Add a Machine", "Ajouter une machine")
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
SUPER_TIMES = Phrase("Super Times", "Super Times")
GLASS_COLUMNS = Phrase("On the glass|Coins|Meter, $", "Sur la vitre|Pièces|Compteur, $")
NOT_SUPER_TIMES = Phrase(
    "Super Times Pay is for five coins, and a machine without a meter.",
    "Super Times Pay se joue à cinq pièces, et sans compteur.",
)
PLAYED_PLAIN = Phrase("No multipliers here.", "Ici, sans multiplicateur.")
NOT_TYPED = Phrase("Here the arrows ← and → choose.", "Ici, les flèches ← et → choisissent.")
PLAY_IT = Phrase("Keep and play", "Garder et jouer")
KEEP_IT = Phrase("Keep", "Garder")
EDITOR_KEYS = Phrase(
    "↓ Down   ↑ Up   Tab Next part   {}Esc Cancel", "↓ Bas   ↑ Haut   Tab Suivant   {}Esc Annuler"
)
CHANGE_KEY = Phrase("→ Change", "→ Changer")
METER_KEY, COINS_KEY = (
    Phrase("→ Its meter", "→ Son compteur"),
    Phrase("← Its coins", "← Ses pièces"),
)
RETURNS = Phrase("Return {}", "Rendement {}")
WITH_CASH_BACK = Phrase("{}, or {} with cash back", "{}, ou {} avec la remise")
COSTS_AN_HOUR = Phrase(
    "At {} a deal, perfect play loses {} an hour on average.",
    "Pour {} la donne, le jeu parfait perd {} par heure en moyenne.",
)
WINS_AN_HOUR = Phrase(
    "At {} a deal, perfect play wins {} an hour on average.",
    "Pour {} la donne, le jeu parfait gagne {} par heure en moyenne.",
)
GIVE_UP = Phrase("Drop what you have typed?", "Abandonner votre saisie ?")

NEEDS_WHOLE = Phrase(
    "{}: type a whole number from {} to {}.", "{} : tapez un nombre entier de {} à {}."
)
NEEDS_COINS = Phrase(
    "{}: type whole coins. Dollars go under Meter.",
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

MACHINE_COLUMNS = Phrase("Name|Game|A deal|Return|An hour", "Nom|Jeu|La donne|Rend.|Par heure")
BEST_RETURN_FIRST = Phrase("The best return first", "Le meilleur rendement d'abord")
CHEAPEST_FIRST = Phrase("The cheapest hour first", "L'heure la moins chère d'abord")
COUNTING = Phrase("{}. Perfect play, with cash back.", "{}. Jeu parfait, remise comprise.")
MACHINE_KEYS = Phrase(
    "Return Play  E Edit  N New  S Sort  C Compare cards  Del Remove  Esc Back",
    "Entrée Jouer  E Modif.  N Ajout  S Tri  C Comparer  Del Retirer  Esc Retour",
)
FACTS = Phrase(
    "Coin {}   Coins {}   Lines {}   Deals an hour {}   Cash back {}",
    "Pièce {}   Pièces {}   Lignes {}   Donnes/h {}   Remise {}",
)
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

ONE_CARD = Phrase("One Card for Several Machines", "Une carte pour plusieurs machines")
NO_OTHER = Phrase(
    "Add another machine of {}, to see what this one's strategy card loses there.",
    "Ajoutez une autre machine de {} pour voir ce qu'y perd cette carte.",
)
PLAYING_BY = Phrase("Playing by the strategy card of {}:", "En jouant selon la carte de {} :")
CARD_COLUMNS = Phrase(
    "Machine|Perfect play|This card|Points lost|Lost an hour",
    "Machine|Jeu parfait|Cette carte|Points perdus|Par heure",
)
CARD_TERMS = Phrase("Each at its own bet, with cash back", "Chacune à sa mise, remise comprise")
METERS_KEY = Phrase(
    "M The range of meters for this chart", "M La plage des compteurs pour ce tableau"
)
RETURN_WITH_CASH_BACK = Phrase("Return {} with cash back.", "Rendement {} avec remise.")
OLD_METER = Phrase(
    "The meter on {} was for another game or bet.",
    "Le compteur de {} date d'un autre jeu ou d'une autre mise.",
)
