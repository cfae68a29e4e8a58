"""Cards on the felt."""

from collections.abc import Sequence

from pasgames.kit.felt import FELT, GOLD_ON_FELT, ON_FELT
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from shared.art.casino import hand_label, turning_card
from shared.cards import Card
from shared.screen.cells import Area
from shared.screen.colours import BLACK, WHITE, Style
from shared.screen.sprites import Point, Sprite
from shared.widgets.card import draw_card

THEIR_ROW, YOUR_ROW = 2, 11
_LEFT, _WIDTH, _HEIGHT = 25, 9, 7
_SHOE: Point = (5, 73)


def draw_hand(ui: UI, row: int, owner: str, cards: Sequence[Card | None], worth: str) -> None:
    """Draw a hand under its owner's name and its worth. A card of None lies face down."""
    ui.console.fill(Area(row, _LEFT, _HEIGHT + 1, 81 - _LEFT), ON_FELT)
    sprites = _draw_cards(ui, Area(row, _LEFT, _HEIGHT + 1, 45), owner, cards, worth)
    ui.scenery.place(row, sprites)
    ui.console.focus = row, _LEFT


def draw_split(ui: UI, hands: Sequence[tuple[Sequence[Card], str, bool]]) -> None:
    """Two hands side by side: the cards, their worth, and whether it is that hand's turn."""
    ui.console.fill(Area(YOUR_ROW, _LEFT, _HEIGHT + 1, 81 - _LEFT), ON_FELT)
    sprites = []
    for left, (cards, worth, is_in_play) in zip((_LEFT, _LEFT + 28), hands, strict=True):
        area = Area(YOUR_ROW, left, _HEIGHT + 1, 25)
        sprites += _draw_cards(ui, area, "> You" if is_in_play else "You", cards, worth)
        if is_in_play:
            ui.console.focus = YOUR_ROW, left
    ui.scenery.place(YOUR_ROW, sprites)


def _draw_cards(
    ui: UI, area: Area, owner: str, cards: Sequence[Card | None], worth: str
) -> list[Sprite]:
    """Draw a heading and the cards, which overlap where they must. Returns their sprites."""
    console, heading = ui.console, area._replace(height=1)
    after = console.write(area.top, area.left, owner, ON_FELT)
    console.write(area.top, after + 2, worth, GOLD_ON_FELT)
    sprites = [sprite_on(heading, heading, hand_label, owner, worth)]
    before = ui.scenery.placed(area.top)
    step = min(_WIDTH + 1, (area.width - _WIDTH) // max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        lies = Area(area.top + 1, area.left + step * place, _HEIGHT, _WIDTH)
        if place and step <= _WIDTH:
            console.fill(lies._replace(left=lies.left - 1, width=1), Style(BLACK, WHITE), "│")
        draw_card(console, lies, card, FELT)
        name = area.top, card, cards[:place].count(card)  # a shoe has several of each card
        sprite = sprite_on(lies, name, turning_card, card)
        sprite = sprite._replace(row=sprite.row - 0.15, height=6.6, width=8.7, seconds=0.25)
        sprites += _dealt(sprite._replace(delay=0.1 if place == 1 else 0), before)
    return sprites


def _dealt(card: Sprite, before: Sequence[Sprite]) -> list[Sprite]:
    """A card's sprites: a new one comes from the shoe, and an old one stays, turns or slides."""
    for there in (it for it in before if (it.row, it.column) == (card.row, card.column)):
        if there.name == card.name:
            return [there]
        if there.arguments == (None,):
            poses = ((None, 0.7), (None, 0.25), (*card.arguments, 0.25), (*card.arguments, 0.7))
            turning = card._replace(name=("turning", card.name), poses=poses, fleeting=True)
            return [turning._replace(delay=0), card._replace(delay=card.seconds)]
    return [card if any(it.name == card.name for it in before) else card._replace(via=(_SHOE,))]
