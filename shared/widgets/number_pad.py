"""A pad of keys, for typing a number with the mouse."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from shared.art.controls import ERASE
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK
from shared.widgets.field_aid import FieldAid
from shared.widgets.push_button import GO, GOLD, IVORY, draw_button

OK, SPACE = "OK", "SPACE"
BLOCK = ("1 2 3", "4 5 6", "7 8 9", f"{ERASE} 0 {OK}")
STRIP = (f"1 2 3 4 5 6 7 8 9 0 {ERASE} {OK}",)


@dataclass(frozen=True)
class NumberPad(FieldAid):
    """Rows of keys that share the area evenly. A label that is repeated makes a wider key."""

    area: Area
    rows: Sequence[str] = BLOCK
    ground: int = BLACK
    captions: Mapping[str, str] = field(default_factory=dict)  # small print, by the key's label
    is_instant: bool = False  # each label is a whole answer
    shortest: int = 0  # OK is dim until the answer is so long

    def draw(self, console: Console, text: str = "") -> None:
        height = self.area.height // len(self.rows)
        width = self.area.width // max(len(row.split()) for row in self.rows)
        for down, row in enumerate(self.rows):
            left = self.area.left
            for label, run in groupby(row.split()):
                area = Area(self.area.top + down * height, left, height, width * len(list(run)))
                colour = {OK: GO, ERASE: GOLD}.get(label, IVORY)
                key = self.key_for(label, text)
                caption = self.captions.get(label, " ") if self.captions else ""
                draw_button(console, area, label, key, self.ground, colour, caption)
                left = area.right + 1

    def key_for(self, label: str, text: str) -> str | None:
        """What a click on this label gives while the field holds this text. None if it is dead."""
        if label == ERASE:
            return keys.BACKSPACE if text else None
        if label == OK:
            return keys.ENTER if len(text) >= self.shortest else None
        if label == SPACE:
            return keys.SPACE
        return keys.answer(label) if self.is_instant else label
