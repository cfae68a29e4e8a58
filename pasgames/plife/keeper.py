"""Saves the dish whenever the player pauses, so that no key waits for a large colony's save."""

from pasgames.kit.save import Save
from pasgames.plife.dish import Dish
from pasgames.plife.position import MOST_TILES, Position
from shared.console import Console
from shared.errors import TooLarge
from shared.saving.saved_game import SIZE_LIMIT

_PAUSE_SECONDS = 0.3


class Keeper:
    def __init__(self, save: Save[Position], dish: Dish) -> None:
        self._save, self._dish = save, dish
        self._kept = dish.as_former()

    def keep(self) -> None:
        if len(self._dish.cells.tiles) > MOST_TILES:  # it would take seconds to find out by trying
            self._save.refuse(TooLarge("This colony's save", SIZE_LIMIT))
        else:
            self._save.keep(Position.of(self._dish))
        self._kept = self._dish.as_former()

    def next_key(self, console: Console) -> str | None:
        """Waits for a key. Returns None instead if it has used a pause to save a change."""
        if self._dish.as_former() == self._kept or console.is_pasting:
            return console.key()
        if (key := console.key_within(_PAUSE_SECONDS)) is None:
            self.keep()
        return key
