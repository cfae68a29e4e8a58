"""QR codes that fit the screen: a player's numbers, or lines for the group."""

from lpoker.game import Player
from shared.art.pixels import Picture
from shared.errors import Refused
from shared.screen.colours import BLACK, WHITE

GAMES_PER_CODE = 10
# Version 6 is 41 modules high, which leaves a good margin in 24 rows; 7 is the last that fits.
_ROOMY_VERSION, _LARGEST_VERSION = 6, 7
_ROOMY_BYTES = 132


def code_for(player: Player, first_game: int, label: str = "") -> Picture | None:
    """The name, the label and up to ten numbered games, or None if they cannot be made to fit."""
    from segno.consts import MODE_BYTE

    games = list(enumerate(player.numbers, 1))[first_game - 1 :][:GAMES_PER_CODE]
    heading = [player.name, *filter(None, [label])]
    in_lines = "\n".join([*heading, *(f"{game} {number}" for game, number in games)])
    # Without line ends, commas or small letters, all but the name fits QR's denser alphanumeric
    # mode. Left to guess, segno takes some names' bytes for Japanese.
    words = [*label.upper().replace(",", "").split(), *(f"{game}:{it}" for game, it in games)]
    run_together = [(f"{player.name}\n", MODE_BYTE), " ".join(words)]
    code = _code(in_lines, _ROOMY_VERSION) or _code(run_together, _LARGEST_VERSION)
    return code_for(player, first_game) if label and not code else code


def codes_for_lines(lines: list[str]) -> list[Picture | None]:
    """As few codes as hold the lines, whole."""
    pages = [lines[0]]
    for line in lines[1:]:
        if len(f"{pages[-1]}\n{line}".encode()) <= _ROOMY_BYTES:
            pages[-1] += f"\n{line}"
        else:
            pages.append(line)
    return [_code(page, _LARGEST_VERSION) for page in pages]


def print_code(lines: list[str]) -> None:
    """One code for all the lines, in half blocks on the standard output."""
    import segno

    try:
        code = segno.make_qr("\n".join(lines), error="L", encoding="utf-8", eci=True)
    except segno.DataOverflowError:
        raise Refused(
            "That is too much for one QR code: use the screen, which shows several."
        ) from None
    code.terminal(compact=True)


def _code(content: object, largest: int) -> Picture | None:
    import segno

    code = segno.make_qr(content, error="L", encoding="utf-8", eci=True)  # type: ignore[arg-type]
    if int(code.version) > largest:
        return None
    return tuple(tuple(BLACK if dark else WHITE for dark in row) for row in code.matrix)
