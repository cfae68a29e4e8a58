"""KISMET's screen: five dice, and the score sheet."""

from collections.abc import Iterator, Mapping, Sequence

from pasgames.kismet import pictures
from pasgames.kismet.pictures import BAIZE, INKS, LEFTS, LINES, WIDTH, area_of
from pasgames.kismet.rules import CATEGORIES, DICE, Card, Die, bonus, grand_total, points
from pasgames.kit.dice import Tray, draw_dice, tumble
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.screen import colours, keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, DARK_GREY, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.screen.sprites import Sprite
from shared.widgets.push_button import GO, draw_button, draw_buttons

_TRAY, _BUTTONS = Tray(3, 7, BAIZE), Area(20, 42, 2, 37)
_LABEL_INKS = {"red": colours.LIGHT_RED, "green": LIGHT_GREEN, "black": WHITE}


def line_of(category: int) -> Area:
    return area_of(CATEGORIES[category - 1])


def draw(
    ui: UI, cards: list[Card], seat: int, dice: Sequence[Die], has_rival: bool = False
) -> None:
    console = ui.console
    ui.clear(BAIZE)
    names = ("You", "CPU") if has_rival else tuple(f"P{n + 1}" for n in range(len(cards)))
    heading = f"{'   Category':16} Now" + "".join(f"{name:>4}" for name in names)
    for left in LEFTS:
        console.write(11, left, heading.ljust(WIDTH), Style(BLACK, colours.CYAN))
    sprites = [it for name in LINES for it in _draw_line(ui, name, cards, seat, dice)]
    sprites += [
        sprite_on(Area(11, left, 1, WIDTH), left, pictures.heading, names, seat) for left in LEFTS
    ]
    for place, die in enumerate(dice):
        area, words = _under(place, 9), f"{place + 1}: {die.colour}"
        console.write(area.top, area.left, words, Style(_LABEL_INKS[die.colour], BAIZE))
        sprites.append(
            sprite_on(area, ("tag", place), pictures.tag, words, _LABEL_INKS[die.colour])
        )
    ui.scenery.set(Art(PICTURE, pictures.table, (), BAIZE))
    ui.scenery.place("sheet", sprites)
    draw_dice(ui, _TRAY, [die.value for die in dice], [INKS[die.colour] for die in dice])


def _draw_line(
    ui: UI, name: str, cards: list[Card], seat: int, dice: Sequence[Die]
) -> Iterator[Sprite]:
    console, area, now = ui.console, area_of(name), None
    scores: list[int | None]
    if name in CATEGORIES:
        number = CATEGORIES.index(name) + 1
        scores = [card.get(number) for card in cards]
        now = points(number, dice) if scores[seat] is None else None
        console.write(area.top, area.left, f"{number:2} {name}", Style(GREY, BAIZE))
    else:
        scores = [(bonus if name == "Bonus" else grand_total)(card) for card in cards]
        console.write(area.top, area.left + 3, name, Style(WHITE, BAIZE))
    if now is not None:
        shown, ink = (f"{now:+4}", LIGHT_GREEN) if now else ("   0", DARK_GREY)
        console.write(area.top, area.left + 16, shown, Style(ink, BAIZE))
    if now:
        yield pictures.entry(area, -1, f"+{now}")
    for column, scored in enumerate(scores):
        ink = DARK_GREY if scored is None else YELLOW if column == seat else WHITE
        shown = f"{'·' if scored is None else scored:>4}"
        console.write(area.top, area.left + 20 + 4 * column, shown, Style(ink, BAIZE))
        if scored is not None:
            yield pictures.entry(area, column, str(scored))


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


def roll(ui: UI, dice: Sequence[Die], places: set[int]) -> None:
    """The dice in those places tumble until they are as given."""
    ui.console.fill(_BUTTONS, Style(WHITE, BAIZE))
    values, inks = [die.value for die in dice], [INKS[die.colour] for die in dice]
    tumble(ui, _TRAY, values, inks, [place for place in range(DICE) if place not in places])


def offer(ui: UI, labels: Mapping[str, str], usual: str = "") -> None:
    draw_buttons(ui.console, _BUTTONS, labels, BAIZE, usual)


def offer_roll(ui: UI, count: int) -> None:
    words = f"Roll {count} {'dice' if count > 1 else 'die'}" if count else "Click dice, or a line"
    ui.console.fill(_BUTTONS, Style(WHITE, BAIZE))
    draw_button(ui.console, _BUTTONS.inset(0, 4), words, keys.ENTER if count else None, BAIZE, GO)
