from random import Random

from shared.saving.game_file import SEEDS


class Dealing(Random):
    """As `context.chance`, this makes a game that is kept the same as the game of one seed."""

    def __init__(self, seed):
        super().__init__(seed)
        self.only_seed = seed

    def randrange(self, *limits):
        return self.only_seed if limits == (SEEDS,) else super().randrange(*limits)
