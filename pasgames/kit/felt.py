"""The gaming table: its felt, and the rail with the chips and buttons."""

from collections.abc import Callable, Collection, Hashable, Mapping

from pasgames.kit.ui import UI
from shared.art.casino import cloth
from shared.screen.cells import Area, Art
from shared.screen.colours import WHITE, YELLOW, Style, rgb
from shared.widgets.push_button import draw_buttons

FELT, RAIL = rgb(0, 105, 45), rgb(52, 30, 22)
ON_FELT, GOLD_ON_FELT, ON_RAIL = Style(WHITE, FELT), Style(YELLOW, FELT), Style(WHITE, RAIL)
CONTROLS = Area(19, 25, 3, 55)
_CLOTH, _RAIL = Area(2, 1, 17, 80), Area(19, 1, 3, 80)


def lay_table(ui: UI, printing: Callable[..., str], *arguments: Hashable) -> None:
    """`printing` gives what is on the cloth in the window."""
    ui.clear(FELT)
    ui.console.fill(_RAIL, ON_RAIL)
    ui.scenery.set(Art(_CLOTH, cloth, (FELT, printing, *arguments), RAIL))


def choose(
    ui: UI,
    question: str,
    choices: Mapping[str, str],
    usual: str = "",
    barred: Collection[str] = (),
) -> str:
    """Choices that are barred for now are shown, but dim."""
    draw_buttons(ui.console, CONTROLS, choices, RAIL, usual, barred)
    allowed = {key: words for key, words in choices.items() if key not in barred}
    choice = ui.ask.choice(question, allowed, usual)
    ui.console.fill(CONTROLS, ON_RAIL)
    return choice


def again(ui: UI, question: str = "You are broke. Start again with a fresh purse?") -> None:
    """Returns only for yes."""
    draw_buttons(ui.console, CONTROLS, {"Y": "Again", "N": "Leave"}, RAIL, "Y")
    ui.ask.again(question)
