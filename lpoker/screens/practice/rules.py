"""The panel of house rules, and the keys that change them."""

from lpoker.house_rules import HouseRules, parse_steps
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, TEXT
from lpoker.screens.widgets.asking import SIDE, ask, list_choices
from shared.screen.cells import SINGLE, Area
from shared.widgets.number_pad import NumberPad

_USUAL_STEPS = NumberPad(Area(23, SIDE.left, 1, SIDE.width), ["3x2 3x2,5x3 OK"], is_instant=True)


def draw_rules(desk: Desk, rules: HouseRules) -> None:
    desk.console.box(Area(14, SIDE.left - 1, 7, SIDE.width + 2), PANEL, SINGLE, "House rules")
    steps = str(HouseRules(steps=rules.steps))
    choices = {
        "R": f"{'Rebid after all say liar':26}{'on' if rules.rebid else 'off':>4}",
        "6": f"{'Sixes pay double':26}{'on' if rules.sixes else 'off':>4}",
        "X": f"{'High counts multiply':26}{'on' if steps else 'off':>4}",
    }
    list_choices(desk, 16, choices)
    desk.console.write(19, SIDE.left + 6, steps, PANEL)


def changed_rules(desk: Desk, rules: HouseRules, key: str) -> HouseRules | None:
    """What the key makes of the rules, if it is one of theirs."""
    if key == "X":
        desk.console.forget_buttons()
        desk.view.offer([("Enter", "Done"), ("Esc", "Cancel")])
        desk.view.notice(
            "3x2 5x3: twice from 3 more than there are players, three times from 5 more."
        )
        desk.console.write(22, SIDE.left, "Enter alone turns them off.", TEXT)
        return rules._replace(steps=ask(desk, 21, "Steps", 29, parse_steps, aid=_USUAL_STEPS))
    changes = {
        "R": rules._replace(rebid=not rules.rebid),
        "6": rules._replace(sixes=not rules.sixes),
    }
    return changes.get(key)
