"""Cards that come in the order that a test asks for."""

from random import Random

from shared.cards import DECK, RANK_LETTERS, Card


def cards(ranks):
    return [Card(RANK_LETTERS.index(rank) + 2, 0) for rank in ranks]


class Stacked(Random):
    """Every shuffle puts these ranks on top, and is counted."""

    def __init__(self, ranks=""):
        super().__init__(1)
        self.top, self.shuffles = [DECK.index(it) for it in cards(ranks)], 0

    def shuffle(self, deck):
        deck[len(deck) - len(self.top) :] = reversed(self.top)
        self.shuffles += 1
