"""More of the screen's words, in English and French."""

from proker.text import Phrase

CONFIG_LEFT = Phrase(
    "It is left as it is. The usual settings apply, and changes to them will not be saved.",
    "Il reste tel quel. Les réglages habituels s'appliquent, et ne seront pas sauvés.",
)
RETRY = Phrase(
    "Press Esc to give up, or another key to try again ...",
    "Esc pour renoncer, une autre touche pour réessayer ...",
)
NOT_SAVED = Phrase("Your game is not saved.", "Votre partie n'est pas sauvée.")
LAST_GAME = Phrase("Your last game", "Votre dernière partie")
OFFER = Phrase("Hands {}   Money {}", "Mains {}   Avoir {}")
CONTINUE = Phrase("Tab continues it", "Tab la reprend")
CONTINUED = Phrase("Your last game goes on.", "Votre dernière partie reprend.")

LOW_PAIR = Phrase("No win: the pair is below {}.", "Pas de gain : paire sous les {}.")
LEAST_PAIRS = {
    10: Phrase("tens", "dix"),
    11: Phrase("jacks", "valets"),
    13: Phrase("kings", "rois"),
}
NO_DRAW = Phrase("Five cards, no draw", "5 cartes, sans tirage")
NO_DRAW_SHORT = Phrase("No draw", "Sans tirage")
WHOLE_ONLY = Phrase(
    "Whole numbers only, up to {}. Backspace types it again.",
    "Un nombre entier, jusqu'à {}. Retour arrière pour le retaper.",
)
NOT_TAKEN = Phrase("That was not taken: {} stays.", "Ce nombre est refusé : {} reste.")
OTHER_GAME = Phrase("G Another game", "G Autre jeu")
FIVE_COINS = Phrase("For five coins? / divides them by 5.", "Pour cinq pièces ? / divise par 5.")
RETURN_IS = Phrase("Return {}.", "Rendement {}.")
COSTS = Phrase("Cost", "Coût")
