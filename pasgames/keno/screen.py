"""KENO's screen: the board of numbers, the prizes, and the globe that the balls come from."""

from collections.abc import Iterator, Mapping

from pasgames.keno import pictures
from pasgames.keno.pictures import GLOBE, GROUND, place_of
from pasgames.keno.rules import BALLS, NUMBERS, PRIZES, Ticket
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.art import tunes
from shared.art.controls import label
from shared.money import dollars
from shared.screen import colours
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, WHITE, YELLOW, Style
from shared.screen.sprites import Sprite
from shared.widgets.push_button import draw_buttons

_MARKED, _DRAWN = Style(BLACK, colours.LIGHT_CYAN), Style(WHITE, colours.RED)
_HIT, _BLANK = Style(BLACK, YELLOW), Style(GREY, colours.BLUE)
_FRAME, _WORDS = Style(YELLOW, GROUND), Style(WHITE, GROUND)
_LOOKS = {
    (False, False): (" {} ", _BLANK),
    (True, False): ("[{}]", _MARKED),
    (False, True): ("({})", _DRAWN),
    (True, True): ("*{}*", _HIT),
}
_TALLY, _BUTTONS = Area(18, 57, 1, 23), Area(19, 56, 3, 24)


def show_draw(ui: UI, ticket: Ticket) -> None:
    """Drop the balls one by one. A tune stops the one before, so each waits for the last to end."""

    def sound(count: int) -> tunes.Notes:
        return tunes.MATCH if ticket.balls[count - 1] in ticket.spots else tunes.TURN

    def seconds(count: int) -> float:
        return 0.1 + sum(length for _, length in sound(count)) / 1000

    for count in ui.frames(range(1, BALLS + 1), seconds):
        draw(ui, ticket.spots, ticket.balls[:count])
        is_paid = count == BALLS and ticket.prize
        ui.console.play(sound(count) + tunes.PAY if is_paid else sound(count))


def draw(ui: UI, spots: set[int], balls: list[int]) -> None:
    console, hits = ui.console, len(spots.intersection(balls))
    ui.clear(GROUND)
    _draw_numbers(ui, spots, balls)
    console.box(Area(2, 57, 6, 23), _FRAME, SINGLE, "Prizes")
    for row, (count, cents) in enumerate(PRIZES.items(), 3):
        words = f" {count} hits{dollars(cents):>13} "
        console.write(row, 58, words, _HIT if count == hits else _WORDS)
    if balls:
        ink = YELLOW if balls[-1] in spots else colours.LIGHT_RED
        ui.large(Area(10, 57, 5, 23), str(balls[-1]), Style(ink, GROUND), 2)
        console.focus = place_of(balls[-1])[:2]
    tally = f"Ball {len(balls)}   Hits {hits}" if balls else f"{len(spots)} marked"
    console.centre(_TALLY.top, tally, _WORDS, _TALLY)
    sprites = [*_sprites(spots, balls), sprite_on(_TALLY, "tally", label, tally, WHITE)]
    if hits in PRIZES:
        sprites.append(sprite_on(pictures.prize_line(hits), "prize", pictures.won, hits))
    console.scene(Art(PICTURE, pictures.hall, (), GROUND), sprites)


def offer(ui: UI, labels: Mapping[str, str], usual: str = "") -> None:
    draw_buttons(ui.console, _BUTTONS, labels, GROUND, usual)


def _draw_numbers(ui: UI, spots: set[int], balls: list[int]) -> None:
    console = ui.console
    console.box(Area(2, 2, 19, 53), _FRAME, title="K E N O")
    for number in NUMBERS:
        place, (shape, style) = place_of(number), _LOOKS[number in spots, number in balls]
        console.write(place.top, place.left, shape.format(f"{number:2}"), style)
        if not balls:
            ui.offer(place, number)
    legend = zip(list(_LOOKS.values())[1:], ("your spot", "drawn", "a hit"), strict=True)
    for order, ((shape, style), meaning) in enumerate(legend):
        after = console.write(21, 6 + 17 * order, shape.format("  "), style)
        console.write(21, after + 1, meaning, _WORDS)


def _sprites(spots: set[int], balls: list[int]) -> Iterator[Sprite]:
    for number in sorted(spots):
        yield sprite_on(place_of(number), ("spot", number), pictures.spot, number)
    for order, number in enumerate(balls):
        ball = sprite_on(place_of(number), (order, number), pictures.ball, number, number in spots)
        arc = (min(GLOBE[0], ball.row) - 3, (GLOBE[1] + ball.column) / 2)
        yield ball._replace(via=(GLOBE, arc), seconds=0.35)
    if 0 < len(balls) < BALLS:
        yield Sprite("called", pictures.ball, (balls[-1], balls[-1] in spots), *GLOBE, 4.6, 10)
