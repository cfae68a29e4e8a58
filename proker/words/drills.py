"""The drills."""

from proker.words.phrase import Phrase

DRILLS = Phrase("Drills", "Exercices")
DRILL = Phrase(
    "A drill, for no money: {} right of {}. Which cards would you hold?",
    "Exercice sans enjeu : {} justes sur {}. Que gardez-vous ?",
)
NEXT = Phrase("Next", "Suivante")
DRILLED = Phrase("You had {} right of {}.", "Vous avez {} réponses justes sur {}.")
ALL_LEARNT = Phrase("No mistake is left to learn in this game.", "Plus d'erreur à revoir à ce jeu.")
NONE_COSTLY = Phrase(
    "This table has no costly decisions.", "Pas de décision coûteuse avec ces lots."
)
