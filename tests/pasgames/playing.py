"""What the tests of several small games share."""

from random import Random

from tests.driver import Bars


class Loaded(Random):
    """Dice that roll what they are told."""

    def __init__(self, rolls):
        super().__init__(1)
        self.rolls = iter(rolls)

    def randint(self, *_):
        return next(self.rolls)


def said(screen):
    return Bars(screen).message


def sprites(played):
    """Those of the last screen, by name."""
    return {it.name: it for scene in played.screen.sprites.values() for it in scene}
