"""The names of hands, and what is wrong with one that was typed."""

from proker.words.phrase import Phrase

CATEGORIES = (
    Phrase("Royal flush", "Quinte royale"),
    Phrase("Straight flush", "Quinte flush"),
    Phrase("Four of a kind", "Carré"),
    Phrase("Full house", "Main pleine"),
    Phrase("Flush", "Couleur"),
    Phrase("Straight", "Suite"),
    Phrase("Three of a kind", "Brelan"),
    Phrase("Two pair", "Deux paires"),
    Phrase("Jacks or better", "Valets ou mieux"),
    Phrase("Nothing", "Rien"),
)
NO_CARDS = Phrase("nothing", "rien")
NOT_A_CARD = Phrase(
    "'{}' is not a card, such as As or 10h.", "« {} » n'est pas une carte (As, 10h)."
)
NOT_FIVE = Phrase("A hand is five cards, not {}.", "Une main a cinq cartes, pas {}.")
CARD_TWICE = Phrase("{} is there twice.", "{} y est deux fois.")
