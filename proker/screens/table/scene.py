"""What is on the table at one moment, and where each thing is on the screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from proker.poker.game import Line, Money
from proker.poker.rules import NOTATIONS, VIEWS
from proker.words import menus as words
from proker.words.casino import CASINO
from proker.words.phrase import Phrase, Words
from proker.words.play import GADGETS as LABELS
from shared.art.card_faces import CARD_WIDTH
from shared.cards import Card
from shared.screen import keys
from shared.screen.cells import Area


class Button(NamedTuple):
    key: str
    key_name: Phrase | str
    label: Words


@dataclass
class Scene:
    cards: Sequence[Card | None]  # None lies face down
    prompt: list[Words] = field(default_factory=list)
    buttons: Sequence[Sequence[Button]] = ()
    dealt: Sequence[Card] = ()  # the hand whose hold the table of categories describes
    hold: int = 0
    choosing: bool = False
    marks: int | None = None  # the cards with an X under them, whatever the preference says
    category: int | None = None  # the one that was made
    at_stake: Money = 0  # during a Risk, when there are just two cards
    is_faulted: bool = False  # the coach shows a better hold
    hand_number: int = 0
    at_bet: bool = False
    is_over: bool = False
    was_shown_best: bool = False  # so this hold is not graded
    is_praised: bool = False
    lines: int = 1
    drawn: Sequence[Line] = ()  # those of the lines that have been turned over
    is_practice: bool = False  # no money is at stake
    hides_odds: bool = False

    @property
    def takes_card_clicks(self) -> bool:
        """Whether a click on a card holds it, as it does once the cards begin to turn."""
        return self.choosing or not self.prompt


class Gadget(NamedTuple):
    area: Area
    function_key: str
    letter: str
    label: Phrase
    setting: str


class Menu(NamedTuple):
    area: Area
    function_key: str
    letter: str
    label: Phrase


_GADGET_PLACES = ((1, 16), (18, 13), (32, 8), (41, 9), (52, 7), (60, 7), (68, 13))
GADGETS = [
    Gadget(Area(2, left, 2, width), function_key, letter, label, setting)
    for (left, width), function_key, letter, label, setting in zip(
        _GADGET_PLACES, keys.FUNCTION_KEYS, "VPWY%TE", LABELS, VIEWS + NOTATIONS, strict=False
    )
]
MENUS = (
    Menu(Area(1, 1, 1, 12), keys.F8, "J", words.PROJECT),
    Menu(Area(1, 13, 1, 16), keys.F9, "F", words.PREFERENCES),
    Menu(Area(1, 29, 1, 15), keys.F10, "N", words.TRAINER),
    Menu(Area(1, 44, 1, 9), "$", "$", CASINO),
)
CATEGORY_TABLE = Area(4, 1, 5, 80)
BLUE_LINE = Area(9, 1, 1, 80)
CARDS = [Area(10, 4 + 15 * place, 11, CARD_WIDTH) for place in range(5)]  # with their labels
OFFER = Area(11, 19, 7, 44)
RICHES = Area(21, 2, 3, 50)
BUTTONS = Area(21, 53, 3, 27)
STATUS_ROW = 24
# The card that each key chooses, as a hold. An AZERTY keyboard's top row works unshifted.
CARD_KEYS = {key: 1 << place for row in ("12345", "&é\"'(") for place, key in enumerate(row)}


def placed(buttons: Sequence[Sequence[Button]]) -> list[tuple[Area, Button]]:
    places = []
    for row, line in enumerate(buttons, BUTTONS.top):
        step = (BUTTONS.width + 1) // len(line)
        places += [
            (Area(row, BUTTONS.left + step * number, 1, step - 1), button)
            for number, button in enumerate(line)
        ]
    return places
