from random import Random

from shared.saving.saved_game import SEED_BITS


class Dealing(Random):
    """As `context.chance`: a game that is saved, but whose first deal is that of this seed."""

    def __init__(self, seed):
        super().__init__(seed)
        self.only_seed = seed

    def getrandbits(self, bits):
        return self.only_seed if bits == SEED_BITS else super().getrandbits(bits)
