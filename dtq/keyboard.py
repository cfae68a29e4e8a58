"""The full keyboard: which key each cell has, which finger types it, and how well it was typed.

A key is named by what a US keyboard has in its place.
"""

from typing import Annotated, NamedTuple

_UNSHIFTED = ("234789", "qwertyuiop", "asdfghjkl;", "zxcvbnm,./")
_SHIFTED = ("@#$&*(", "QWERTYUIOP", "ASDFGHJKL:", "ZXCVBNM<>?")
# Each board lies as its keys do, and has the whole home row.
KEY_ROWS = {
    18: ("weruio", "asdfjkl;", "cvm,"),
    24: ("qweruiop", "asdfjkl;", "zxcvm,./"),
    36: _UNSHIFTED,
    72: _UNSHIFTED + _SHIFTED,
}
# The key of each cell. The order moves as few cells as it can when the controls are changed.
CELL_KEYS = {
    18: "weruio" "sdfjkl" "acvm,;",
    24: "qazp;/" "weruio" "sdfjkl" "xcvm,.",
    36: "p234;/789" "qwertyuio" "asdfghjkl" "zxcvbnm,.",
}  # fmt: skip
CELL_KEYS[72] = CELL_KEYS[36] + "P@#$:?&*(" "QWERTYUIO" "ASDFGHJKL" "ZXCVBNM<>"  # fmt: skip
HOME_KEYS = "asdfjkl;"

_US = "".join(KEY_ROWS[72])
_WITHOUT_SHIFT = dict(zip(_US, "".join(_UNSHIFTED) * 2, strict=True))
# What each keyboard types at those places.
LAYOUTS = {
    "QWERTY": _US,
    "AZERTY": "é\"'è_çazertyuiopqsdfghjklmwxcvbn,;:!234789AZERTYUIOPQSDFGHJKLMWXCVBN?./§",
    "QWERTZ": '234789qwertzuiopasdfghjklöyxcvbnm,.-"§$/()QWERTZUIOPASDFGHJKLÖYXCVBNM;:_',
}


class Finger(NamedTuple):
    hand: str
    name: str
    keys: str


FINGERS = (
    Finger("left", "little", "qaz"),
    Finger("left", "ring", "2wsx"),
    Finger("left", "middle", "3edc"),
    Finger("left", "index", "4rfvtgb"),
    Finger("right", "index", "7ujmyhn"),
    Finger("right", "middle", "8ik,"),
    Finger("right", "ring", "9ol."),
    Finger("right", "little", "p;/"),
)


def finger_for(key: str) -> Finger:
    return next(it for it in FINGERS if _WITHOUT_SHIFT[key] in it.keys)


def without_shift(key: str) -> str:
    return _WITHOUT_SHIFT[key]


def needs_shift(key: str) -> bool:
    return _WITHOUT_SHIFT[key] != key


def places(layout: str) -> dict[str, str]:
    """For each key, what this keyboard types in its place."""
    return dict(zip(_US, LAYOUTS[layout], strict=True))


def label(key: str, layout: str) -> str:
    """What to show for a key. AZERTY's top row is known by its digits, with Shift or without."""
    return key if key.isdigit() else LAYOUTS[layout][_US.index(key)]


def cell_for(typed: str, cells: int, layout: str) -> int | None:
    """The cell that a character turns up. Shift matters only on the largest board."""
    key_of = {character: key for key, character in places(layout).items()}
    key = key_of.get(typed if cells == 72 else typed.lower(), "")
    if key and cells < 72:
        key = _WITHOUT_SHIFT[key]
    return CELL_KEYS[cells].index(key) if key and key in CELL_KEYS[cells] else None


_Count = Annotated[int, range(10**12)]
LONGEST_WAIT = 10  # seconds, so that a break does not count as slow typing


class Typing(NamedTuple):
    """How one player has typed at one board."""

    hits: _Count = 0  # keys that turned a cell up
    slips: _Count = 0  # keys of no cell, or of one that was taken or up
    milliseconds: _Count = 0

    def after(self, is_hit: bool, seconds: float) -> "Typing":
        hits, slips = (self.hits + 1, self.slips) if is_hit else (self.hits, self.slips + 1)
        return Typing(hits, slips, self.milliseconds + int(1000 * min(seconds, LONGEST_WAIT)))

    @property
    def keys(self) -> int:
        return self.hits + self.slips

    @property
    def percent_accurate(self) -> int:
        """Rounded down, so that only typing with no slip is 100."""
        return 100 * self.hits // self.keys

    @property
    def seconds_a_key(self) -> float:
        return self.milliseconds / self.keys / 1000
