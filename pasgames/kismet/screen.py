"""KISMET's screen: five dice, and the score sheet."""

from collections.abc import Iterator, Mapping, Sequence

from pasgames.kismet import pictures
from pasgames.kismet.pictures import BAIZE, INKS, LEFTS, LINES, WIDTH, area_of
from pasgames.kismet.rules import (
    CATEGORIES,
    COLOURS,
    DICE,
    Die,
    Game,
    Player,
    bonus,
    grand_total,
    points,
)
from pasgames.kit.dice import Tray, draw_dice, tumble
from pasgames.kit.scenery import sprite_on
from pasgames.kit.seats import Seat
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.screen import colours, keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, DARK_GREY, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.screen.sprites import Sprite
from shared.widgets.push_button import GO, draw_button, draw_buttons

_TRAY, _BUTTONS = Tray(3, 7, BAIZE), Area(20, 42, 2, 37)
_HEADING, _FIRST_SCORE = Style(BLACK, colours.CYAN), 19  # columns into a line
_LABEL_INKS = {"red": colours.LIGHT_RED, "green": LIGHT_GREEN, "black": WHITE}


def line_of(category: int) -> Area:
    return area_of(CATEGORIES[category - 1])


def draw_welcome(ui: UI, seat: Seat) -> None:
    draw(ui, [Player(seat.name)], 0, [Die(value, COLOURS[value % 3]) for value in range(2, 7)])
    ui.status("")


def draw_game(ui: UI, game: Game) -> None:
    draw(ui, game.seats, game.seat, game.dice, shows_now=True)


def draw(
    ui: UI, players: Sequence[Player], seat: int, dice: Sequence[Die], shows_now: bool = False
) -> None:
    """`shows_now` fills the column of what the dice would score for that seat."""
    console, width = ui.console, _column_width(players)
    ui.clear(BAIZE)
    names = tuple(_short(it.name, width - 1) for it in players)
    sprites = []
    for left in LEFTS:
        console.write(11, left, f"{'   Category':15} Now".ljust(WIDTH), _HEADING)
        for column, name in enumerate(names):
            style = Style(BLACK, YELLOW) if column == seat and len(names) > 1 else _HEADING
            console.write(11, left + _FIRST_SCORE + width * (column + 1) - len(name), name, style)
        sprites.append(sprite_on(Area(11, left, 1, WIDTH), left, pictures.heading, names, seat))
    for name in LINES:
        sprites += _draw_line(ui, name, players, seat, dice if shows_now else ())
    for place, die in enumerate(dice):
        area, words, ink = _under(place, 9), f"{place + 1}: {die.colour}", _LABEL_INKS[die.colour]
        console.write(area.top, area.left, words, Style(ink, BAIZE))
        sprites.append(sprite_on(area, ("tag", place), pictures.tag, words, ink))
    ui.scenery.set(Art(PICTURE, pictures.table, (len(players),), BAIZE))
    ui.scenery.place("sheet", sprites)
    draw_dice(ui, _TRAY, [die.value for die in dice], [INKS[die.colour] for die in dice])


def _column_width(players: Sequence[Player]) -> int:
    return (WIDTH - _FIRST_SCORE) // max(2, len(players))


def _short(name: str, room: int) -> str:
    """The name, for the head of a narrow column."""
    name = name.replace("The computer", "Computer")
    return name if len(name) <= room else name.replace("Player ", "P")[:room].rstrip()


def _draw_line(
    ui: UI, name: str, players: Sequence[Player], seat: int, dice: Sequence[Die]
) -> Iterator[Sprite]:
    console, area, width = ui.console, area_of(name), _column_width(players)
    figures: list[int | None]
    if name in CATEGORIES:
        number = CATEGORIES.index(name) + 1
        figures = [it.scores[number - 1] or None for it in players]
        console.write(area.top, area.left, f"{number:2} {name}", Style(GREY, BAIZE))
        if dice and figures[seat] is None:
            now = points(number, dice)
            shown, ink = (f"{now:+4}", LIGHT_GREEN) if now else ("   0", DARK_GREY)
            console.write(area.top, area.left + _FIRST_SCORE - 4, shown, Style(ink, BAIZE))
            if now:
                yield pictures.offer(area, now)
    else:
        figures = [(bonus if name == "Bonus" else grand_total)(it.scores) for it in players]
        console.write(area.top, area.left + 3, name, Style(WHITE, BAIZE))
    for column, figure in enumerate(figures):
        ink = DARK_GREY if figure is None else YELLOW if column == seat else WHITE
        shown = f"{'·' if figure is None else figure:>{width}}"
        console.write(area.top, area.left + _FIRST_SCORE + width * column, shown, Style(ink, BAIZE))
        if figure is not None:
            yield pictures.entry(area, column, len(players), figure)


def _under(place: int, row: int) -> Area:
    return Area(row, _TRAY.left_of(place) + 2, 1, 8)


def draw_marks(ui: UI, rolling: set[int]) -> None:
    sprites = []
    for place in range(DICE):
        area, is_rolling = _under(place, 10), place in rolling
        words, style = (
            ("ROLL", Style(BLACK, YELLOW)) if is_rolling else ("keep", Style(GREY, BAIZE))
        )
        ui.console.write(area.top, area.left, words.center(area.width), style)
        whole = _TRAY.area_of(place)._replace(height=8)
        ui.console.button(whole, str(place + 1))
        sprites.append(sprite_on(area, ("mark", place), pictures.mark, words, is_rolling))
    ui.console.focus = _under(min(rolling, default=0), 10)[:2]
    ui.scenery.place("marks", sprites)


def show_roll(ui: UI, game: Game, places: set[int]) -> None:
    """Tumble the dice in those places, if there are any, and then draw the game."""
    if places:
        draw(ui, game.seats, game.seat, ())
        values, inks = [die.value for die in game.dice], [INKS[die.colour] for die in game.dice]
        tumble(ui, _TRAY, values, inks, [place for place in range(DICE) if place not in places])
    draw_game(ui, game)


def offer(ui: UI, labels: Mapping[str, str], usual: str = "") -> None:
    draw_buttons(ui.console, _BUTTONS, labels, BAIZE, usual)


def offer_roll(ui: UI, count: int) -> None:
    words = f"Roll {count} {'dice' if count > 1 else 'die'}" if count else "Click dice, or a line"
    ui.console.fill(_BUTTONS, Style(WHITE, BAIZE))
    draw_button(ui.console, _BUTTONS.inset(0, 4), words, keys.ENTER if count else None, BAIZE, GO)
