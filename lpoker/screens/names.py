"""The Enter / Edit Names screen, which BEGIN, ADD and EDIT share."""

from lpoker.game import NAME_WIDTH, namesake
from lpoker.screens.desk import STRIP, TEXT, Desk
from shared import keys
from shared.screen import Area
from shared.widgets.line_editor import LineEditor

_TITLE = "Enter / Edit Names"
_HEADINGS = ("CURSOR MOVEMENT", "AND EDITING KEYS")
_EDITING_KEYS = (
    "CsrRt..One column to the right",
    "CsrLft.One column to the left",
    "Del....Erase at the cursor",
    "Bkspc..Erase to its left",
    "Ins....Switch between inserting",
    "       and typing over",
    "Home...Jump to the first letter",
    "       of the name",
    "End....Jump past the last letter",
    "       of the name",
)
_ENTER_KEYS = (*_EDITING_KEYS, "Esc....Drop the new names", "Enter..On to the next name")
_BROWSE_KEYS = (
    "Esc....Save, back to the menu",
    "CsrUp..The name above",
    "CsrDn..The name below",
    *_EDITING_KEYS,
    "Enter..On to the next name",
)


def enter_names(desk: Desk, known: list[str], count: int) -> list[str] | None:
    """Ask for so many more names. None if Esc dropped them."""
    names = known + [""] * count
    desk.frame(_TITLE)
    desk.panel(Area(4, 36, 19, 43), _HEADINGS, _ENTER_KEYS)
    for seat in range(len(known), len(names)):
        key = _edit_line(desk, names, seat, LineEditor(NAME_WIDTH), (keys.ENTER, keys.ESCAPE))
        if key == keys.ESCAPE:
            return None
        _correct(desk, names, seat, key)
    return names[len(known) :]


def edit(desk: Desk) -> None:
    names = desk.game.names
    desk.frame(_TITLE)
    desk.panel(Area(3, 36, 21, 43), _HEADINGS, _BROWSE_KEYS)
    seat = position = 0
    while seat < len(names):
        editor = LineEditor(NAME_WIDTH, names[seat], position)
        key = _edit_line(desk, names, seat, editor, (keys.ENTER, keys.ESCAPE, keys.UP, keys.DOWN))
        key = _correct(desk, names, seat, key)
        if key == keys.ESCAPE:
            break
        if key == keys.ENTER:
            seat, position = seat + 1, 0
        else:
            seat, position = (seat + keys.STEPS[key][0]) % len(names), editor.position
    desk.update(desk.game.renamed(names))


def _edit_line(
    desk: Desk, names: list[str], seat: int, editor: LineEditor, ends: tuple[str, ...]
) -> str:
    desk.list_names(names)
    key = editor.run(desk.console, (4 + seat, 10), STRIP, desk.notice, ends, ignored=",")
    desk.notice("")
    names[seat] = editor.text
    return key


def _correct(desk: Desk, names: list[str], seat: int, key: str) -> str:
    """Insist on a proper name. Returns the key that finally left the line."""
    while not names[seat] or namesake(names, seat) is not None:
        desk.strip(_TITLE)
        if names[seat] and (other := namesake(names, seat)) is not None:
            desk.strip(f"Player number {other + 1} has that name already", 16, 49)
        if key not in (keys.UP, keys.DOWN):
            desk.console.write(4 + seat, 10, names[seat].ljust(NAME_WIDTH), TEXT)
        with desk.console.overlay():
            desk.notice("" if names[seat] else "A name cannot be blank.")
            desk.alert(9, 47, [" Improper entry.", " Please Correct.", "", "Press any key ...", ""])
            desk.console.key()
        desk.strip("Type it again, then press Enter", 25, 33)
        key = _edit_line(desk, names, seat, LineEditor(NAME_WIDTH), (keys.ENTER, keys.ESCAPE))
    desk.strip(_TITLE)
    return key
