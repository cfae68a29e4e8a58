"""The first screen of practice: the player's record, the options, and how many liars to play."""

from typing import NamedTuple

from lpoker.house_rules import HouseRules, parse_steps
from lpoker.practice.features import MOST_PLAYERS
from lpoker.screens.desk import Desk
from lpoker.screens.practice.help import HELP_KEYS, show_help
from lpoker.screens.practice.record import draw_record
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, ask
from shared.parsing import whole_number
from shared.runner.game_options import GameOptions, Option
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.widgets.line_editor import LineEditor
from shared.widgets.number_pad import NumberPad

_MOST_LIARS, _USUAL_LIARS = MOST_PLAYERS - 1, 3
_QUESTION, _QUESTION_ROW = f"Computer liars, 1 to {_MOST_LIARS} [{_USUAL_LIARS}]", 4
_PAD = NumberPad(
    Area(6, SIDE.left, 2, 4 * _MOST_LIARS),
    [" ".join(map(str, range(1, MOST_PLAYERS)))],
    is_instant=True,
)
_OPTIONS_BOX = Area(10, SIDE.left - 1, 8, SIDE.width + 1)
_INTRODUCTION = (
    "Play computer liars, on fresh",
    "numbers and for no money. After each",
    "hand, see which of your calls were",
    "sound, and why.",
)

_CLUBS = "club"
_SWITCH = {"The club's": _CLUBS, "On": "on", "Off": "off"}
_LEVEL = Option(
    "level",
    "Liars",
    {"Hard": "hard", "Easy": "easy"},
    "Easy liars never bluff, and read nothing into a bid.",
)
_REBID = Option("rebid", "Rebid", _SWITCH, "When all have said liar, the bidder may bid once more.")
_SIXES = Option("sixes", "Sixes", _SWITCH, "A bid of sixes wins or loses double.")
_STEPS = Option(
    "steps",
    "High counts",
    {"The club's": _CLUBS, "Off": "", "3x2": "3x2", "3x2 5x3": "3x2 5x3"},
    "3x2: a count 3 or more above the number of players pays double.",
)


class Table(NamedTuple):
    liars: int
    is_easy: bool
    rules: HouseRules


def set_up(desk: Desk) -> Table:
    options = GameOptions(desk.context, "lpoker", (_LEVEL, _REBID, _SIXES, _STEPS))
    clubs_rules = desk.files.house_rules()

    def chosen(liars: int = _USUAL_LIARS) -> Table:
        return Table(liars, options[_LEVEL] == "easy", _rules(options, clubs_rules))

    def other_keys(key: str, _: LineEditor) -> bool:
        if key in HELP_KEYS:
            show_help(desk)
        elif key == keys.F3 and options.change():
            _draw(desk, chosen())
        return key in (*HELP_KEYS, keys.F3)

    _draw(desk, chosen())
    parse = whole_number(1, _MOST_LIARS, "The number of liars")
    return chosen(
        ask(
            desk,
            _QUESTION_ROW,
            _QUESTION,
            2,
            lambda it: parse(it) if it else _USUAL_LIARS,
            other_keys,
        )
    )


def _rules(options: GameOptions, clubs: HouseRules) -> HouseRules:
    rebid, sixes, steps = options[_REBID], options[_SIXES], options[_STEPS]
    return HouseRules(
        clubs.rebid if rebid == _CLUBS else rebid == "on",
        clubs.sixes if sixes == _CLUBS else sixes == "on",
        clubs.steps if steps == _CLUBS else parse_steps(steps),
    )


def _draw(desk: Desk, table: Table) -> None:
    console, rules = desk.console, table.rules
    desk.view.page("Practice")
    desk.view.offer([("Enter", "Deal"), ("F3", "Options"), ("?", "Help"), ("Esc", "Main menu")])
    console.write_lines(4, 4, _INTRODUCTION, TEXT)
    console.write(_QUESTION_ROW, SIDE.left, _QUESTION, PROMPT)
    _PAD.draw(console)
    console.box(_OPTIONS_BOX, PANEL, SINGLE, "Options")
    values = {
        "Liars": "easy" if table.is_easy else "hard",
        "Rebid after all say liar": "on" if rules.rebid else "off",
        "Sixes pay double": "on" if rules.sixes else "off",
        "High counts": str(HouseRules(steps=rules.steps)) or "off",
    }
    width = _OPTIONS_BOX.width - 4
    lines = [
        f"{label} {value:>{width - len(label) - 1}}"[:width] for label, value in values.items()
    ]
    console.write_lines(_OPTIONS_BOX.top + 2, _OPTIONS_BOX.left + 2, lines, TEXT)
    console.button(_OPTIONS_BOX.inset(), keys.F3)
    draw_record(desk, table.is_easy)
