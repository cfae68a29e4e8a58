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
PLURAL_RANKS = {rank: Phrase(f"{rank}s", str(rank)) for rank in range(2, 10)} | {
    10: Phrase("tens", "dix"),
    11: Phrase("jacks", "valets"),
    12: Phrase("queens", "dames"),
    13: Phrase("kings", "rois"),
    14: Phrase("aces", "as"),
}
NO_CARDS = Phrase("nothing", "rien")
NOT_A_CARD = Phrase(
    "'{}' is not a card, such as As or 10h.", "« {} » n'est pas une carte (As, 10h)."
)
NOT_FIVE = Phrase("A hand is five cards, not {}.", "Une main a cinq cartes, pas {}.")
CARD_TWICE = Phrase("{} is there twice.", "{} y est deux fois.")
