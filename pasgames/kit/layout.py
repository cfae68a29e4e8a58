"""The numbers painted on a dice table, on which a bet is placed."""

from collections.abc import Collection, Sequence

from pasgames.kit.purse import FELT, ON_FELT
from pasgames.kit.stage import Stage
from shared.colours import BLACK, YELLOW, Style
from shared.screen import DOUBLE, SINGLE, Area


def draw_layout(
    stage: Stage, numbers: Sequence[int], backed: int | None, rolled: Collection[int] = ()
) -> None:
    width = 78 // len(numbers) if len(numbers) > 6 else 9
    left = 41 - width * len(numbers) // 2
    stage.console.fill(Area(11, 1, 4, 80), ON_FELT)
    for place, number in enumerate(numbers):
        area = Area(11, left + width * place, 3, width)
        style = Style(BLACK, YELLOW) if number in rolled else ON_FELT
        stage.console.box(area, style, DOUBLE if number == backed else SINGLE)
        stage.console.centre(12, str(number), style, area)
        if number == backed:
            stage.console.centre(14, "▲ BET", Style(YELLOW, FELT), area)
