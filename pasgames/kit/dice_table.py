"""The numbers painted on a dice table, on which a bet is placed."""

from collections.abc import Collection, Sequence

from pasgames.kit.purse import FELT, ON_FELT
from pasgames.kit.stage import Stage
from shared.screen.cells import DOUBLE, SINGLE, Area
from shared.screen.colours import BLACK, YELLOW, Style


def draw_layout(
    stage: Stage, numbers: Sequence[int], backed: int | None, rolled: Collection[int] = ()
) -> None:
    stage.console.fill(Area(11, 1, 4, 80), ON_FELT)
    for number in numbers:
        area = _box(numbers, number)
        style = Style(BLACK, YELLOW) if number in rolled else ON_FELT
        stage.console.box(area, style, DOUBLE if number == backed else SINGLE)
        stage.console.centre(12, str(number), style, area)
        if number == backed:
            stage.console.centre(14, "▲ BET", Style(YELLOW, FELT), area)


def ask_number(stage: Stage, question: str, numbers: Sequence[int]) -> int:
    for number in numbers:
        stage.offer(_box(numbers, number), number)
    return stage.number(question, numbers[0], numbers[-1])


def _box(numbers: Sequence[int], number: int) -> Area:
    width = 78 // len(numbers) if len(numbers) > 6 else 9
    return Area(11, 41 - width * len(numbers) // 2 + width * numbers.index(number), 3, width)
