"""A playing card, in as much detail as its area and the terminal allow."""

from shared.art import card_faces
from shared.art.deck import card_picture
from shared.art.pixels import paint
from shared.art.suits import suit_picture
from shared.cards import RANKS, Card
from shared.console import Console
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, BLUE, WHITE, YELLOW, Style


def draw_card(
    console: Console, area: Area, card: Card | None, ground: int = BLACK, is_wild: bool = False
) -> None:
    """Draws a card, or a card's back for None."""
    paper = Style(card.ink if card else BLUE, WHITE)
    if area.width < card_faces.CARD_WIDTH:
        _draw_small(console, area, card, paper)
    else:
        _draw_large(console, area, card, paper, ground)
    if is_wild and card:
        row = area.top + (6 if card.rank in RANKS else 9)
        console.centre(row, " * WILD * ", Style(BLACK, YELLOW), area)
    console.cover(Art(area, card_picture, (card, is_wild and bool(card)), ground, card is None))


def _draw_small(console: Console, area: Area, card: Card | None, paper: Style) -> None:
    console.fill(area, paper)
    if card is None:
        console.fill(area.inset(), paper, "▒")
        return
    console.write(area.top, area.left + 1, card.label, paper)
    console.write(area.bottom, area.right - len(card.label), card.label, paper)
    if console.display.has_half_blocks:
        paint(console, area.top + 2, area.left + (area.width - 5) // 2, suit_picture(card), WHITE)
    else:
        console.centre(area.top + 3, card.glyph, paper, area)


def _draw_large(console: Console, area: Area, card: Card | None, paper: Style, ground: int) -> None:
    if console.display.has_half_blocks:
        # On a monochrome screen only what is drawn on light paper keeps its dark details.
        pixels = card_faces.face(card) if card else card_faces.back()
        paint(console, area.top, area.left, pixels, WHITE if console.display.monochrome else ground)
    else:
        console.box(area, paper, SINGLE)
        if card is None:
            console.fill(area.inset(), paper, "#")
        else:
            console.write(area.top + 1, area.left + 2, f"{card.corner} {card.glyph}", paper)
            if card.rank > 10:
                console.centre(area.top + 5, f"- {card.corner} -", paper, area)
    if card:
        for row, column in card_faces.pips(card):
            console.write(area.top + row, area.left + column, card.glyph, paper)
