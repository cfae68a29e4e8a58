"""GUESSIT's screen: the hundred numbers, the box that holds the secret, and the tries."""

from collections.abc import Iterator

from pasgames.guessit import pictures
from pasgames.guessit.pictures import GRID, GROUND, PANEL, SCALE, place_of, slot_of
from pasgames.guessit.rules import HIGHEST, TRIES, Round, verdict
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from shared.art.controls import label
from shared.art.letters import banner
from shared.screen import colours
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, DARK_GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.screen.sprites import Sprite

_SECONDS = 0.4
_RANGE = Area(11, 55, 1, 24)


def draw(ui: UI, hunt: Round) -> None:
    ui.clear(GROUND)
    _draw_numbers(ui, hunt)
    _draw_panel(ui, hunt)
    ui.status(f"Tries left {hunt.tries_left}")


def _draw_numbers(ui: UI, hunt: Round) -> None:
    console, possible = ui.console, hunt.possible
    secret, guesses, is_over = hunt.secret, hunt.guesses, hunt.is_over
    sprites = list(_shutters(possible))
    for number in range(1, HIGHEST + 1):
        place = place_of(number)
        style = Style(WHITE, colours.BLUE) if number in possible else Style(DARK_GREY, GROUND)
        if number in guesses or (is_over and number == secret):
            style = Style(BLACK, LIGHT_GREEN if number == secret else LIGHT_RED)
            sprites.append(sprite_on(place, number, pictures.tile, number, verdict(secret, number)))
        words = f"{number:3} " if number in possible or number in guesses else "  · "
        console.write(place.top, place.left, words, style)
        if not is_over:
            ui.offer(place, number)
    console.focus = place_of(secret if is_over else possible[0])[:2]
    console.scene(Art(GRID, pictures.numbers, (), GROUND), sprites)


def _shutters(possible: range) -> Iterator[Sprite]:
    """Each row has one that closes from the left, and one that closes from the right."""
    for first in range(1, HIGHEST, 10):
        row, numbers = place_of(first)._replace(width=GRID.width), range(first, first + 10)
        too_low, too_high = (
            sum(it < possible[0] for it in numbers),
            sum(it > possible[-1] for it in numbers),
        )
        for name, shift in (("low", too_low - 10), ("high", 10 - too_high)):
            closed = row._replace(left=row.left + 5 * shift)
            yield sprite_on(closed, (name, first), pictures.shutter)._replace(seconds=_SECONDS)


def _draw_panel(ui: UI, hunt: Round) -> None:
    console, possible, box = ui.console, hunt.possible, Area(2, 55, 9, 24)
    secret, guesses, is_over = hunt.secret, hunt.guesses, hunt.is_over
    console.box(box, Style(YELLOW, GROUND), SINGLE, "My number")
    ui.large(box.inset(2, 1), str(secret) if is_over else "?", Style(YELLOW, GROUND), 2)
    span = f"From {possible[0]} to {possible[-1]}" if len(possible) > 1 else f"Only {secret}"
    console.centre(_RANGE.top, span, Style(WHITE, GROUND), _RANGE)
    sprites = [*_chest(secret if is_over else None), *_jaws(possible)]
    sprites.append(sprite_on(_RANGE, "range", label, span, WHITE))
    for turn in range(TRIES):
        console.write(13 + turn, 57, f"Try {turn + 1}   ·", Style(DARK_GREY, GROUND))
    for turn, guess in enumerate(guesses):
        told = verdict(secret, guess)
        console.write(13 + turn, 57, f"Try {turn + 1} {guess:3}  {told}", Style(WHITE, GROUND))
        sprites.append(sprite_on(slot_of(turn), turn, pictures.tried, guess, told))
    console.scene(Art(PANEL, pictures.panel, (), GROUND), sprites)


def _chest(shown: int | None) -> Iterator[Sprite]:
    """The lid flies off, and the number rises from behind the front."""
    if shown:
        yield Sprite(
            "secret", banner, (str(shown), YELLOW), 4.3, 66.5, 4, 16, _SECONDS, ((8, 66.5),)
        )
    yield Sprite("chest", pictures.chest, (), 8.2, 66.5, 4.2, 18)
    yield Sprite("lid", pictures.lid, (), -1 if shown else 4.7, 66.5, 3.4, 18, _SECONDS / 2)


def _jaws(possible: range) -> Iterator[Sprite]:
    """They close on what is left of the scale."""
    for side, number in ((-1, possible[0] - 1), (1, possible[-1])):
        edge = SCALE.left - 0.5 + SCALE.width * number / HIGHEST
        middle = edge + side * SCALE.width / 2
        yield Sprite(
            ("jaw", side),
            pictures.jaw,
            (side,),
            SCALE.top + 0.5,
            middle,
            1.6,
            SCALE.width,
            _SECONDS,
        )
