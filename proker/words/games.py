"""The list of games and their tables, and defining a game."""

from proker.words.phrase import Phrase

SEARCH = Phrase("Type part of its name:", "Tapez un bout de son nom :")
LIST_KEYS = Phrase(
    "↑↓ Choose   Return Its tables   + Define a game like it   Esc Back",
    "↑↓ Choisir  Entrée Ses tables  + Définir un jeu semblable  Esc Retour",
)
YOUR_OWN = Phrase("Your own game", "Un jeu à vous")
NOT_LISTED = Phrase(
    "No game has that name. Press + to define it from its glass.",
    "Aucun jeu n'a ce nom. Tapez + pour le définir d'après sa vitre.",
)
MANY_LINES = Phrase(
    "For Triple, Five or Ten Play, choose the game, and then its lines.",
    "Pour Triple, Five ou Ten Play, choisissez le jeu, puis ses lignes.",
)
WHICH_GAME = Phrase("Which Game Is on the Machine?", "Quel est le jeu de la machine ?")
TABLE_COLUMNS = Phrase("Table|Return|Pays per coin", "Table|Rendement|Lots par pièce")
TABLE_TERMS = Phrase(
    "Perfect play at the full bet, before Risk", "Jeu parfait à pleine mise, hors Risque"
)
OTHER_PAYS = Phrase(
    "For other pays, take the nearest table and then change them.",
    "Pour d'autres lots, prenez la table la plus proche, puis modifiez-les.",
)

DEFINE = Phrase("Define a Game", "Définir un jeu")
PAYS_FOR = Phrase("The pays are for", "Les lots sont pour")
BETS = (Phrase("1 coin", "1 pièce"), Phrase("5 coins", "5 pièces"))
REPLACE_HAND = Phrase(
    "The glass has: {} {}.\nReplace that with: {} {}?",
    "La vitre a : {} {}.\nLe remplacer par : {} {} ?",
)
WILD = Phrase("Wild cards", "Cartes frimes")
WILDS = (Phrase("None", "Aucune"), Phrase("Deuces", "Les 2"), Phrase("A joker", "Un joker"))
ADD, REMOVE = Phrase("Add a hand", "Insérer une main"), Phrase("Remove one", "Retirer une main")
LOWEST_PAIR = Phrase("The lowest pair that pays", "La plus basse paire payée")
FROM_RANK, TO_RANK = Phrase("Rank, from", "Rang, de"), Phrase("Rank, to", "Rang, à")
FROM_KICKER, TO_KICKER = Phrase("Kicker, from", "Kicker, de"), Phrase("Kicker, to", "Kicker, à")
PAY = Phrase("Pay", "Lot")
BAD_RANGE = Phrase(
    "Give each range from low to high, such as J to A, or A to 4.",
    "Donnez chaque suite de rangs du bas vers le haut : J à A, ou A à 4.",
)
NEEDS_WILD = Phrase("{} needs wild cards.", "{} demande des cartes frimes.")
NAME_IT = Phrase("Name the Game", "Nommez le jeu")
