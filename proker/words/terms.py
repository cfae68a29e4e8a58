"""What a figure is for: the machine, the bet, and whether Risk counts."""

from proker.words.phrase import Phrase

COINS_OF = Phrase("bet {} x {}", "mise {} x {}")
NO_MULTIPLIERS = Phrase("without the sixth coin", "sans la sixième pièce")
BET = Phrase("Bet {}", "Mise {}")
LINES = Phrase("{} lines", "{} lignes")
BEFORE_RISK = Phrase("before Risk", "hors Risque")
FULL_BET = Phrase("Pays of the full bet", "Lots de la pleine mise")
NO_DOUBLING = Phrase("no win is doubled", "aucun gain n'est doublé")
HOURS = Phrase(
    "That is {} h, at {} deals an hour and {} a deal.",
    "Soit {} h, à {} donnes par heure et {} la donne.",
)
