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
