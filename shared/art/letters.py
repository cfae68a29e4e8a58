"""Capitals, digits and signs, drawn with a round pen."""

from shared.art.svg import fitted, hex_of, placed

HEIGHT = 20
# Each is its width, and the pen's path.
STROKES = {
    " ": (4, ""),
    "A": (14, "M0 20L7 0L14 20M2.5 14H11.5"),
    "B": (12, "M0 20V0H6C13 0 13 9.5 6 9.5H0H6C14 9.5 14 20 6 20Z"),
    "C": (13, "M13 3C9-3 0-1 0 10S9 23 13 17"),
    "D": (13, "M0 0V20H4C16 20 16 0 4 0Z"),
    "E": (11, "M11 0H0V20H11M0 10H9"),
    "F": (11, "M11 0H0V20M0 10H9"),
    "G": (14, "M13 3C9-3 0-1 0 10S14 24 14 15V11H8"),
    "H": (13, "M0 0V20M13 0V20M0 10H13"),
    "I": (6, "M0 0H6M3 0V20M0 20H6"),
    "J": (10, "M10 0V14C10 22 0 22 0 15"),
    "K": (12, "M0 0V20M12 0L0 12M4.5 8.5L12 20"),
    "L": (11, "M0 0V20H11"),
    "M": (16, "M0 20V0L8 14L16 0V20"),
    "N": (13, "M0 20V0L13 20V0"),
    "O": (14, "M0 10C0-3.3 14-3.3 14 10S0 23.3 0 10Z"),
    "P": (12, "M0 20V0H6C14 0 14 11 6 11H0"),
    "Q": (14, "M0 10C0-3.3 14-3.3 14 10S0 23.3 0 10ZM8 14L14 21"),
    "R": (12, "M0 20V0H6C14 0 14 11 6 11H0H6L12 20"),
    "S": (12, "M11.5 3C8-3-1 0 0.5 6S12 9 12 15S2 22 0 17"),
    "T": (14, "M0 0H14M7 0V20"),
    "U": (13, "M0 0V13C0 22.5 13 22.5 13 13V0"),
    "V": (14, "M0 0L7 20L14 0"),
    "W": (20, "M0 0L5 20L10 4L15 20L20 0"),
    "X": (13, "M0 0L13 20M13 0L0 20"),
    "Y": (14, "M0 0L7 11L14 0M7 11V20"),
    "Z": (12, "M0 0H12L0 20H12"),
    "0": (11, "M0 6C0-2 11-2 11 6V14C11 22 0 22 0 14Z"),
    "1": (4, "M0 3.5L4 0V20"),
    "2": (11, "M0 4C1-3 15-1 10 8L0 20H11"),
    "3": (11, "M0.5 3C4-4 17 2 6 9.5C17 12 8 26 0 17"),
    "4": (12, "M9 20V0L0 14.5H12"),
    "5": (11, "M10 0H2L1 9C16 3 13 27 0 18"),
    "6": (11, "M9 0C3 1 0 7 0 14C0 22 11 22 11 14S1 6 0 13"),
    "7": (11, "M0 0H11L4 20"),
    "8": (11, "M5.5 9C-1 9-1 0 5.5 0S12 9 5.5 9C-2 9-2 20 5.5 20S13 9 5.5 9"),
    "9": (11, "M2 20C8 19 11 13 11 6C11-2 0-2 0 6S10 14 11 7"),
    "!": (2, "M1 0V13M1 19.7V20"),
    "?": (11, "M0 4C1-3 14-1 10 7Q5.5 11 5.5 13M5.5 19.7V20"),
    ".": (2, "M1 19.7V20"),
    ",": (2, "M2 18L0 23"),
    ":": (2, "M1 6.7V7M1 19.7V20"),
    ";": (2, "M2 6.7V7M2 18L0 23"),
    "'": (2, "M1 0V5"),
    '"': (6, "M0 0V5M6 0V5"),
    "-": (8, "M0 11H8"),
    "+": (12, "M0 11H12M6 5V17"),
    "/": (9, "M0 20L9 0"),
    "$": (12, "M11.5 4C8-1-1 1 0.5 6S12 9 12 14S2 21 0 16M6-2V22"),
    "@": (19, "M13 7V13Q19 16 19 9C18-5 0-2 0 10S10 21 14 20M13 9C10 3 5 7 6 11S13 14 13 11"),
    "#": (15, "M6 0L3 20M12 0L9 20M1 6.5H15M0 13.5H14"),
    "%": (16, "M2 20L14 0M3 1a3 3 0 1 0 .1 0M13 13a3 3 0 1 0 .1 0"),
    "^": (12, "M0 9L6 0L12 9"),
    "&": (15, "M14 20L4 7C-1-2 14-2 9 6L2 12C-4 21 11 24 15 11"),
    "*": (14, "M7 2V18M0 6L14 14M14 6L0 14"),
    "(": (5, "M5-1Q-4 10 5 21"),
    ")": (5, "M0-1Q9 10 0 21"),
    "<": (11, "M11 3L0 10L11 17"),
    ">": (11, "M0 3L11 10L0 17"),
    "§": (10, "M9 1C2-3-3 4 5 7S11 14 7 14M1 19C8 23 13 16 5 13S-1 6 3 6"),
}


def written(text: str, colour: str, pen: float = 3.6) -> tuple[str, float]:
    """The elements, with the first letter's top left at the origin, and their width."""
    elements, x = "", 0.0
    for character in text.upper():
        width, path = STROKES[character]
        elements += placed(f'<path d="{path}"/>', x, 0) if path else ""
        x += width + 7
    ink = f'fill="none" stroke="{colour}" stroke-width="{pen}"'
    return f'<g {ink} stroke-linecap="round" stroke-linejoin="round">{elements}</g>', x - 7


def centred(text: str, colour: str, x: float, y: float, height: float, pen: float = 3.6) -> str:
    elements, width = written(text, colour, pen)
    scale = height / HEIGHT
    return placed(elements, x - scale * width / 2, y - height / 2, scale)


def aligned(text: str, colour: str, x: float, y: float, height: float, share: float = 0) -> str:
    """Lettering that starts at x, or with a share of 1 ends there."""
    elements, width = written(text, colour)
    scale = height / HEIGHT
    return placed(elements, x - share * scale * width, y - height / 2, scale)


def banner(width: int, height: int, text: str, colour: int) -> str:
    """Rounded lettering that stands out from the screen."""
    side, across = written(text, hex_of(colour, -0.55), 4.8)
    face = written(text, hex_of(colour), 4.8)[0]
    shine = written(text, hex_of(colour, 0.7), 1.1)[0]
    layers = placed(side, 3.8, 4.6) + placed(face, 3, 3.2) + placed(shine, 2.3, 2.5)
    return fitted(layers, across + 7, HEIGHT + 9, width, height)
