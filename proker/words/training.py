"""The training options, and the timed test."""

from proker.words.phrase import Phrase

OPTIONS = Phrase("Training Options", "Options d'entraînement")
OPTIONS_UNREAD = Phrase(
    "Training.json cannot be read, so the usual training options apply.",
    "Training.json est illisible : les options habituelles s'appliquent.",
)
WARN = Phrase("Warn before a mistake", "Prévenir d'une erreur")
IGNORE = Phrase("Ignore errors under", "Ignorer une erreur sous")
NONE = Phrase("None", "Non")
AGAINST = Phrase("Grade against", "Noter selon")
PERFECT = Phrase("Perfect play", "Le jeu parfait")
THE_CHART = Phrase("The chart", "Le tableau")
APPLIES = Phrase(
    "For the coach, the drills and the timed test.",
    "Pour le conseiller, les exercices et l'épreuve.",
)
CAREFUL = Phrase(
    "Careful: that hold gives up {}. Change it, or Return draws anyway.",
    "Attention : ce choix perd {}. Changez-le, ou Entrée tire quand même.",
)
FORGIVEN = Phrase("Near enough: it gives up only {}.", "Presque : cela ne perd que {}.")
BY_THE_CHART = Phrase("Right, by the chart.", "Juste, selon le tableau.")
CHART_HOLDS = Phrase("Chart holds", "Le tableau")
WOULD_COST = Phrase(
    "For money, that would have cost {} on average.", "Avec enjeu, cela aurait coûté {} en moyenne."
)
WOULD_COST_CHANCE = Phrase(
    "That would have cost {} of your chance.", "Cela aurait coûté {} de chances."
)

TIMED_TEST = Phrase("Timed Test", "Epreuve chronométrée")
MINUTES = Phrase("{} min", "{} min")
TESTING = Phrase(
    "{} left. Hand {}, for no money: hold with 1-5, then Return.",
    "Il reste {}. Main {}, sans enjeu : gardez avec 1-5, puis Entrée.",
)
NEXT_HAND = Phrase("Next hand", "Main suivante")
FINISH = Phrase("Finish now", "Finir")
NOTHING_ANSWERED = Phrase("The test ended with no hand played.", "L'épreuve finit sans main jouée.")
TESTED = Phrase("{}, at {} a deal, in {}, against {}.", "{}, à {} la donne, en {}, selon {}.")
ACCURACY = Phrase("Accuracy", "Justesse")
RIGHT_OF = Phrase("{} right of {}", "Justes : {} sur {}")
HANDS_AN_HOUR = Phrase("Hands an hour", "Mains par heure")
LOST_AN_HOUR = Phrase("Errors cost, an hour", "Erreurs, par heure")
ERROR_COLUMNS = Phrase(
    "The costliest errors|You held|Better was|Cost",
    "Les pires erreurs|Votre choix|Meilleur choix|Coût",
)
NO_ERRORS = Phrase("Not one mistake.", "Pas une erreur.")
RESULT_KEYS = Phrase("A Again   Esc Back", "A Recommencer   Esc Retour")
