"""The strategy chart."""

from proker.words.phrase import Phrase

CHART = Phrase("Strategy Chart", "Tableau de stratégie")
CHART_KEYS = Phrase(
    "↑↓ Move  Return Drill  L Length  P PDF  ? How to read it  Esc Back",
    "↑↓ Aller  Entrée Exercice  L Longueur  P PDF  ? Lecture  Esc Retour",
)
AT_MOST_LINES = Phrase("At most {} lines", "Au plus {} lignes")
LINE = Phrase("Line {}: {}", "Ligne {} : {}")
EXCEPTION = Phrase("An exception to line {}: {}", "Exception à la ligne {} : {}")
LINE_COMING = Phrase("The chart is being worked out ...", "Le tableau est en cours de calcul ...")
