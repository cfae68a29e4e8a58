"""The coach, and the Trainer menu's windows."""

from proker.words.phrase import Phrase

ACCURACY = Phrase("Coach: {} right", "Justes : {}")
COACH_ON = Phrase("The coach will check each hold.", "Le conseiller vérifiera chaque choix.")
COACH_OFF = Phrase("The coach is off.", "Le conseiller se tait.")
YOU_HELD = Phrase("You held", "Votre choix")
BETTER = Phrase("Better was", "Meilleur choix")
COST = Phrase("That cost you {} on average.", "Cela vous coûte {} en moyenne.")
COST_IN_CHANCE = Phrase("That cost you {} of your chance.", "Cela vous coûte {} de chances.")
RIGHT = Phrase("Right: no hold is better.", "Juste : aucun choix n'est meilleur.")
NOT_YET = Phrase("Not the best. X marks the cards.", "Il y a mieux : voyez les X.")
NO_MISTAKES = Phrase(
    "You have no mistake to go over in this game.", "Vous n'avez aucune erreur à revoir à ce jeu."
)
ABOUT_MISTAKES = Phrase(
    "From play, drills and tests: {}. Get one right, and it leaves the list.",
    "Du jeu, des exercices, des épreuves : {}. Une fois juste, elle s'en va.",
)
MISTAKE_COLUMNS = Phrase("Hand|You held|It gives up", "Main|Votre choix|Cela perd")
HOLDS_HEADING = Phrase("   Hold            Expected   Win", "   Garder         Espérance  Gain")
HOLDS_FOOT = Phrase(
    "Per $1 bet. ► is your hold.  Press any key ...",
    "Pour 1$ misé. ► est votre choix.  Appuyez sur une touche ...",
)
LIST_KEYS = Phrase(
    "↑↓ Choose   Return Practise from here   Esc Back",
    "↑↓ Choisir   Entrée S'exercer d'ici   Esc Retour",
)
HAND_EXAMPLE = Phrase("Five cards, as in As Ks 10h 9d 2c", "Cinq cartes, comme As Ks 10h 9d 2c")
SUIT_LEGEND = Phrase(
    "s ♠  h ♥  d ♦  c ♣     Return Analyze   Esc Back",
    "s ♠  h ♥  d ♦  c ♣    Entrée Analyser   Esc Retour",
)
PRAISE = Phrase("Right.", "Juste.")
