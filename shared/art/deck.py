"""The deck: pips, court cards, the joker and the back. A card is 100 units wide."""

from shared.art.letters import centred
from shared.art.svg import INK, outlined, pen, placed, rim, slab, underside
from shared.cards import ACE, JACK, KING, QUEEN, RANKS, Card

_RED, _BLUE, _GOLD, _SKIN = "#d01c28", "#2450b0", "#f4c430", "#fcdcb8"
# Clubs, diamonds, hearts and spades, each 20 high about the origin.
_SUITS = (
    "M-1.2 1C-4 8-10 6-10 1.5S-5-4-3-2C-7-7-3-10 0-10S7-7 3-2C5-4 10-3 10 1.5S4 8 1.2 1"
    "Q1.5 8 4 10H-4Q-1.5 8-1.2 1Z",
    "M0-10.5Q3.5-4.5 8.5 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.5 0Q-3.5-4.5 0-10.5Z",
    "M0 10C-3 4-9.5 0-9.5-5S-2-12 0-5C2-12 9.5-10 9.5-5S3 4 0 10Z",
    "M0-10.5C3-5 9.5-2 9.5 2.5S3 8 1 4Q1.5 8 4 10H-4Q-1.5 8-1 4C-3 8-9.5 7-9.5 2.5S-3-5 0-10.5Z",
)
# For 2 to 10: how far down the pips of the two side columns are, and those of the middle one.
_THIRDS = (0, 1 / 3, 2 / 3, 1)
_LAYOUTS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: (_THIRDS, (0.5,)),
    10: (_THIRDS, (1 / 6, 5 / 6)),
}
# Half a figure, 60 high, standing on the origin.
_ROBE = (
    '<path d="M-28 0V-10Q-26-19-9-22H9Q26-19 28-10V0Z" fill="{robe}"/>'
    '<path d="M-13-21L-6 0H6L13-21Z" fill="{trim}"/>'
    f'<path d="M-17-19L-10 0H-6L-13-21ZM17-19L10 0H6L13-21Z" fill="{_GOLD}"/>'
    f'<path d="M0-11L3-6L0-1L-3-6Z" fill="{_GOLD}"/>'
)
_FACE = (
    f'<ellipse cy="-33" rx="9.5" ry="12" fill="{_SKIN}"/>'
    f'<path d="M-6.5-38Q-4-39.5-2-38M6.5-38Q4-39.5 2-38M0-35L-1.2-30.5H.8" fill="none"/>'
    f'<circle cx="-4" cy="-35" r=".9" fill="{INK}"/><circle cx="4" cy="-35" r=".9" fill="{INK}"/>'
)
_LIPS = f'<path d="M-3-27Q0-24 3-27Q0-28-3-27Z" fill="{_RED}" stroke="{_RED}" stroke-width=".6"/>'
_COURTS = {
    JACK: (
        f'<path d="M22-14V-46" stroke-width="2"/><path d="M22-57L26-48L22-42L18-48Z" fill="#ccd"/>'
        f'<path d="M-10-44Q-17-28-12-23H12Q17-28 10-44Z" fill="#d98c2b"/>{_ROBE}'
        f'<path d="M-12-21L-7-14L0-18L7-14L12-21Z" fill="#fff"/>{_FACE}{_LIPS}'
        '<path d="M-13-42C-22-54 14-58 14-43Q0-46-13-42Z" fill="{robe}"/>'
        '<path d="M5-46Q5-58 17-57Q15-49 5-46Z" fill="#fff"/>'
        f'<circle cx="5" cy="-46" r="2" fill="{_GOLD}"/>'
    ),
    QUEEN: (
        f'<path d="M-9-46C-20-38-12-28-19-17H19C12-28 20-38 9-46Z" fill="#8a4420"/>{_ROBE}'
        f'<path d="M-8-22Q0-8 8-22Z" fill="{_SKIN}"/>'
        '<path d="M-6-19Q0-13 6-19" fill="none" stroke="#fff" stroke-width="1.8"/>'
        f'{_FACE}{_LIPS}<path d="M-10-36Q-8-44 0-43Q8-44 10-36L10-46H-10Z" fill="#8a4420"/>'
        f'<path d="M-10-44L-13-53L-6-49L0-56L6-49L13-53L10-44Q0-47-10-44Z" fill="{_GOLD}"/>'
        f'<circle cy="-49" r="1.6" fill="{_RED}"/>'
        '<path d="M22-12Q20-22 22-30" fill="none" stroke="#283" stroke-width="1.8"/>'
        f'<circle cx="22" cy="-33" r="4.5" fill="#f79"/>'
        f'<circle cx="22" cy="-33" r="1.5" fill="{_GOLD}"/>'
    ),
    KING: (
        '<path d="M20-20V-50L22-56L24-50V-20Z" fill="#dde"/>'
        f'<path d="M-10-44Q-18-30-13-22H13Q18-30 10-44Z" fill="#dde"/>{_ROBE}{_FACE}'
        '<path d="M-9.5-32Q-11-16 0-11Q11-16 9.5-32Q6-26 0-29Q-6-26-9.5-32Z" fill="#eef"/>'
        '<path d="M-6-25Q-2-25 0-28Q2-25 6-25M-2-23.5H2M0-19V-14" fill="none"/>'
        f'<path d="M-11-42L-14-56L-7-50L0-57L7-50L14-56L11-42Z" fill="{_GOLD}"/>'
        '<path d="M-11.5-45H11.5L11-41.5H-11Z" fill="{robe}"/>'
        f'<path d="M16-22H28V-19H16ZM20.5-19H23.5V-11H20.5Z" fill="{_GOLD}"/>'
    ),
}
_JESTER = (
    f'{_ROBE}<path d="M-18-20L-14-9L-7-16L0-7L7-16L14-9L18-20Z" fill="{_GOLD}"/>{_FACE}'
    '<path d="M-5-28Q0-21 5-28Z" fill="#fff"/>'
    '<path d="M-10-40Q-16-47-23-39Q-22-58-3-47Q-3-54 0-57Q3-54 3-47'
    'Q22-58 23-39Q16-47 10-40Q0-45-10-40Z" '
    'fill="{robe}"/>'
    f'<circle cx="-23" cy="-37" r="2.6" fill="{_GOLD}"/>'
    f'<circle cx="23" cy="-37" r="2.6" fill="{_GOLD}"/>'
)


def card_picture(width: int, height: int, card: Card | None, is_wild: bool = False) -> str:
    """A card as SVG, or a card's back for None."""
    tall = 100 * height / width
    body = underside(2.5, 3, 97, tall - 3.5, 7, "#000", 'opacity=".35"')
    body += slab(0.5, 0.5, 97, tall - 3.5, 7, "#fffdf6")
    body += rim(0.5, 0.5, 97, tall - 3.5, 7, pen("#999", 0.7))
    middle = (tall - 2.5) / 2
    body += placed(_face(card, middle, is_wild) if card else _back(middle), 49, middle)
    return placed(body, 0, 0, width / 100)


def pip(card: Card, x: float, y: float, scale: float, turn: float = 0) -> str:
    return placed(f'<path d="{_SUITS[card.suit]}" fill="{ink_of(card)}"/>', x, y, scale, turn)


def ink_of(card: Card) -> str:
    return _RED if card.ink else INK


def _both_ways(elements: str) -> str:
    return elements + placed(elements, 0, 0, turn=180)


def _face(card: Card, half: float, is_wild: bool) -> str:
    if card.rank not in RANKS:
        letters = (centred(it, _RED, -40, 10 - half + 11.5 * n, 8) for n, it in enumerate("JOKER"))
        return (
            _both_ways("".join(letters)) + _court(_JESTER, "#8a3cc0", "#2a5", half) + _wild_band()
        )
    index = centred(card.corner, ink_of(card), -38.5, 13 - half, 12 if card.rank == 10 else 14, 4)
    face = _both_ways(index + pip(card, -39, 30 - half, 0.6))
    if card.rank == ACE:
        face += pip(card, 0, 0, 2.7)
    elif card.rank in _COURTS:
        robe, trim = (_RED, _BLUE) if card.ink else (_BLUE, _RED)
        face += _court(_COURTS[card.rank], robe, trim, half) + _both_ways(
            pip(card, -21, 19 - half, 0.55)
        )
    else:
        sides, middles = _LAYOUTS[card.rank]
        places = [(x, y) for x in (-17.5, 17.5) for y in sides] + [(0, y) for y in middles]
        for x, down in places:
            face += pip(card, x, (2 * down - 1) * (half - 25), 0.98, 180 if down > 0.5 else 0)
    return face + _wild_band() if is_wild else face


def _court(figure: str, robe: str, trim: str, half: float) -> str:
    panel = -29, 10 - half, 58, 2 * half - 20, 2
    frame = slab(*panel, "#fdf3d4") + rim(*panel, pen(_BLUE, 0.8))
    drawn = outlined(figure.format(robe=robe, trim=trim), 0.8)
    return frame + _both_ways(f'<g transform="scale(1.02 {(half - 11) / 58:.3f})">{drawn}</g>')


def _wild_band() -> str:
    band = slab(-32, -9, 64, 18, 9, _GOLD, f'stroke="{INK}" stroke-width="1"')
    return band + centred("WILD", INK, 0, 0, 10, 4)


def _back(half: float) -> str:
    field = slab(-43, 5 - half, 86, 2 * half - 10, 4, "#1d3f9e")
    rows = int((half - 13) // 6)
    lozenges = "".join(
        f"M{6 * across} {6 * down - 4.5}l4.5 4.5l-4.5 4.5l-4.5-4.5Z"
        for down in range(-rows, rows + 1)
        for across in range(-5, 6)
        if (across + down) % 2
    )
    border = rim(-39, 9 - half, 78, 2 * half - 18, 2, pen("#fff", 1))
    star = "M0-15L3.5-3.5L15 0L3.5 3.5L0 15L-3.5 3.5L-15 0L-3.5-3.5Z"
    return (
        f'{field}<path d="{lozenges}" fill="#4a74dc"/>{border}'
        f'<circle r="19" fill="#12286c" stroke="{_GOLD}" stroke-width="2"/>'
        f'<path d="{star}" fill="#fff" transform="rotate(45) scale(.75)"/>'
        f'<path d="{star}" fill="{_GOLD}"/>'
    )
