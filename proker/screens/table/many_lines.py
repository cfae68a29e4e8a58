"""Draws three, five or ten lines: the hand that is played, and the others in a grid above it."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from proker.poker.game import Line
from proker.screens.app import App
from proker.screens.table.scene import Scene
from proker.words.play import HELD
from shared.art.deck import card_picture, ink_of, pip
from shared.art.letters import centred
from shared.art.svg import placed, slab
from shared.cards import RANKS, Card
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, LIGHT_BLUE, RED, WHITE, YELLOW, Style, rgb

_GLASS, _SHADE = rgb(10, 18, 96), rgb(214, 214, 214)
_LIT = Style(BLACK, YELLOW)
_FIELD = Area(10, 1, 11, 80)
_OWN_CARDS = [Area(16, 17 + 9 * place, 5, 7) for place in range(5)]
_OWN_RESULT = Area(17, 63, 3, 16)


class _Grid(NamedTuple):
    """Where the further lines go: the areas of the first, and the `step` to its neighbours."""

    across: int
    step: tuple[int, int]
    card: Area
    result: Area


_GRIDS = {
    3: _Grid(2, (0, 39), Area(10, 4, 5, 7), Area(15, 4, 1, 35)),
    5: _Grid(2, (3, 39), Area(10, 2, 3, 5), Area(10, 27, 2, 13)),
    10: _Grid(3, (2, 27), Area(10, 1, 2, 3), Area(10, 16, 2, 11)),
}


def draw(app: App, scene: Scene, marks: int) -> None:
    console, grid, wild = app.console, _GRIDS[scene.lines], app.game.table.variant.wild
    console.fill(_FIELD, Style(WHITE, _GLASS))
    held = [card if scene.hold >> place & 1 else None for place, card in enumerate(scene.cards)]
    for number in range(1, scene.lines):
        down, along = divmod(number - 1, grid.across)
        card_area, result = (
            it._replace(top=it.top + down * grid.step[0], left=it.left + along * grid.step[1])
            for it in (grid.card, grid.result)
        )
        line = scene.drawn[number] if number < len(scene.drawn) else None
        cards: Sequence[Card | None] = line.cards if line else held
        for place, card in enumerate(cards):
            area = card_area._replace(left=card_area.left + place * card_area.width)
            _draw_card(console, area, card, wild, place)
        if line:
            _draw_result(app, result, line)
    _draw_own_cards(app, scene, marks)
    if scene.drawn:
        _draw_result(app, _OWN_RESULT, scene.drawn[0])


def _draw_own_cards(app: App, scene: Scene, marks: int) -> None:
    console = app.console
    for place, (area, card) in enumerate(zip(_OWN_CARDS, scene.cards, strict=True)):
        _draw_card(console, area, card, app.game.table.variant.wild, place)
        if card and scene.hold >> place & 1 and scene.choosing:
            console.write(area.bottom, area.left, app.say(HELD).center(area.width), _LIT)
        if scene.choosing:
            console.write(area.bottom, area.left - 1, str(place + 1), Style(WHITE, _GLASS))
        if marks >> place & 1:
            console.write(area.bottom, area.right, "X", Style(WHITE, RED))
        if scene.takes_card_clicks:
            console.button(area, str(place + 1))


def _draw_result(app: App, area: Area, line: Line) -> None:
    """Draw a winning line's hand and pay. The name is cut where both will not fit."""
    if line.pay:
        category = app.game.table.variant.categories[line.category]
        name = app.say(category.words if area.width > 15 else category.short)
        pay = app.say(app.money(line.pay))
        beside = [*wrap(name, area.width), f"◄ {pay}" if len(pay) < area.width - 1 else pay]
        rows = [f"{name}  {pay}"] if area.height == 1 else beside
        if len(rows) > area.height:
            first, rest = rows[0], " ".join(rows[1:])
            rows = [first, rest] if len(rest) <= area.width else [name, beside[-1]]
        shown = [row[: area.width].center(area.width) for row in rows]
        app.console.write_lines(area.top, area.left, shown, _LIT)


def _draw_card(console: Console, area: Area, card: Card | None, wild: int, place: int) -> None:
    is_wild = card is not None and card.rank == wild
    if area.width > 3:
        face = area._replace(width=area.width - 1, height=area.height - 1)
    else:  # the cards touch, so their shades tell them apart
        face = area._replace(height=1)
    paper = YELLOW if is_wild else _SHADE if area.width == 3 and place % 2 else WHITE
    if card:
        console.fill(face, Style(card.ink, paper))
        console.write(face.top, face.left, card.label.rjust(3), Style(card.ink, paper))
        if face.height > 2:
            console.centre(face.top + 2, card.glyph, Style(card.ink, paper), face)
    else:
        console.fill(face, Style(LIGHT_BLUE, _GLASS), "▒░"[area.width == 3 and place % 2])
    picture = card_picture if area.height > 3 else small_card
    console.cover(Art(area, picture, (card, is_wild), _GLASS))


def small_card(width: int, height: int, card: Card | None, is_wild: bool) -> str:
    """A rank over a suit, each as large as the card allows."""
    tall = 100 * height / width
    paper = "#1d3f9e" if card is None else "#ffe27a" if is_wild else "#fffdf6"
    body = slab(5, 5, 90, tall - 10, 10, paper, 'stroke="#cfd4e8" stroke-width="3"')
    if card is None:
        body += slab(19, 19, 62, tall - 38, 5, "none", 'stroke="#7d9bf0" stroke-width="3"')
    elif card.rank in RANKS:
        body += centred(card.corner, ink_of(card), 50, 0.29 * tall, 0.29 * tall, 4.4)
        body += pip(card, 50, 0.71 * tall, 0.017 * tall)
    else:
        body += centred("JK", "#8a3cc0", 50, tall / 2, 0.3 * tall, 4.4)
    return placed(body, 0, 0, width / 100)
