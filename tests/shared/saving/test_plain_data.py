from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Literal, NamedTuple

import pytest

from shared.saving.json_file import Damaged, Value
from shared.saving.plain_data import as_json, read

Suit = Enum("Suit", ["HEARTS", "CLUBS"])


class Place(NamedTuple):
    row: Annotated[int, range(0, 10, 2)]
    height: float


@dataclass
class Board:
    name: Annotated[str, range(1, 4)]
    is_open: bool
    size: Literal[1, "large"]
    suit: Suit | None
    path: Annotated[list[Place], range(1, 3)]
    marks: frozenset[int]
    pair: tuple[int, str]
    scores: dict[Literal["a", "b"], tuple[int, ...]]

    def is_sound(self):
        return self.pair[0] not in self.marks


BOARD = Board("Zoë", True, 1, Suit.CLUBS, [Place(2, 0.5)], frozenset({9, 3}), (1, ""), {"a": (1,)})
STORED = {
    "name": "Zoë",
    "is_open": True,
    "size": 1,
    "suit": "CLUBS",
    "path": [{"row": 2, "height": 0.5}],
    "marks": [3, 9],
    "pair": [1, ""],
    "scores": {"a": [1]},
}
WRONG = {
    "name": ["", "long", "\x1b", 1],
    "is_open": [1, None],
    "size": [True, 2, "small"],
    "suit": ["SPADES", 1],
    "path": [
        *([], STORED["path"] * 3, [{"row": 2}]),
        *([{"row": row, "height": 0}] for row in (3, 10, 2.0)),
        *([{"row": 2, "height": it}] for it in (float("nan"), 1e300, "1")),
    ],
    "marks": [[3, 3], [1], [10**18], {}],
    "pair": [[1], ["", 1], [1, "", 1]],
    "scores": [{"c": []}, {"a": [None]}, []],
}


def test_plain_data_comes_back_as_it_was():
    assert as_json(BOARD) == STORED and read(Value(STORED, "f"), Board) == BOARD
    assert read(Value(STORED | {"suit": None}, "f"), Board).suit is None


@pytest.mark.parametrize("member", WRONG)
def test_a_value_that_its_annotation_does_not_allow_is_damage(member):
    for wrong in WRONG[member]:
        with pytest.raises(Damaged):
            read(Value(STORED | {member: wrong}, "f"), Board)
