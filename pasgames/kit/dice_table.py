"""The numbers painted on a dice table, on which a bet is placed."""

from collections.abc import Collection, Sequence

from pasgames.kit.felt import FELT, ON_FELT
from pasgames.kit.scenery import middle_of, sprite_on
from pasgames.kit.ui import UI
from shared.art.casino import lit_box
from shared.screen.cells import DOUBLE, SINGLE, Area
from shared.screen.colours import BLACK, YELLOW, Style
from shared.screen.sprites import Point


def draw_layout(
    ui: UI, numbers: Sequence[int], backed: int | None, rolled: Collection[int] = ()
) -> None:
    console, sprites = ui.console, []
    console.fill(Area(11, 1, 4, 80), ON_FELT)
    for number in numbers:
        box = box_of(numbers, number)
        style = Style(BLACK, YELLOW) if number in rolled else ON_FELT
        console.box(box._replace(height=3), style, DOUBLE if number == backed else SINGLE)
        console.centre(12, str(number), style, box)
        if number in rolled:
            sprites.append(sprite_on(box, ("rolled", number), lit_box, "#ff4", 0.2))
        if number == backed:
            console.centre(14, "▲ BET", Style(YELLOW, FELT), box)
            console.focus = 12, box.left + 1
            sprites.append(sprite_on(box, "backed", lit_box, "#fff", 0)._replace(seconds=0.15))
    ui.scenery.place("layout", sprites)


def ask_number(ui: UI, question: str, numbers: Sequence[int]) -> int:
    for number in numbers:
        ui.offer(box_of(numbers, number), number)
    return ui.ask.number(question, numbers[0], numbers[-1])


def box_of(numbers: Sequence[int], number: int) -> Area:
    width = 78 // len(numbers) if len(numbers) > 6 else 9
    return Area(11, 41 - width * len(numbers) // 2 + width * numbers.index(number), 4, width)


def spot_of(numbers: Sequence[int], number: int) -> Point:
    """Where chips lie without hiding the number."""
    return 13.5, middle_of(box_of(numbers, number))[1]
