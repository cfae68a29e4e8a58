"""The Enter / Edit Names screen, which BEGIN, ADD and EDIT share."""

from collections.abc import Callable

from lpoker.game import NAME_WIDTH, namesake
from lpoker.screens.desk import STRIP, TEXT, Desk
from lpoker.screens.spellings import check_spellings, known_books
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets.line_editor import LineEditor

_TITLE = "Enter / Edit Names"
_ENDS = (keys.ENTER, keys.ESCAPE)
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
        if _edit_line(desk, names, seat, LineEditor(NAME_WIDTH)) == keys.ESCAPE:
            return None
        if _correct(desk, names, seat) == keys.ESCAPE and seat == len(names) - 1:
            return None
    return names[len(known) :]


def edit(desk: Desk) -> None:
    names, old_names, before = desk.game.names, desk.game.names, known_books(desk)
    desk.frame(_TITLE)
    desk.panel(Area(3, 36, 21, 43), _HEADINGS, _BROWSE_KEYS)
    seat, position, inserting = 0, 0, False
    while seat < len(names):
        editor = LineEditor(NAME_WIDTH, names[seat], position)
        editor.inserting = inserting
        key = _edit_line(desk, names, seat, editor, (*_ENDS, keys.UP, keys.DOWN))
        was_corrected = _correct(desk, names, seat, keeps_highlight=True)
        inserting = editor.inserting and not was_corrected
        desk.update(desk.game.renamed(names))  # now, in case the terminal or the window closes
        if key == keys.ESCAPE:
            break
        if key == keys.ENTER:
            seat, position = seat + 1, 0
        else:
            seat, position = (seat + keys.STEPS[key][0]) % len(names), editor.position
    if desk.game.names != old_names:
        check_spellings(desk, before, old_names)


def run_as_in_1988(
    desk: Desk,
    editor: LineEditor,
    place: tuple[int, int],
    style: Style,
    ends: tuple[str, ...] = _ENDS,
    watch: Callable[[str], object] = str,
) -> str:
    def is_line_feed(key: str) -> bool:
        watch(key)
        return key is keys.LINE_FEED

    return editor.run(desk.console, place, style, desk.notice, ends, ",", is_line_feed)


def _edit_line(
    desk: Desk, names: list[str], seat: int, editor: LineEditor, ends: tuple[str, ...] = _ENDS
) -> str:
    desk.list_names(names)
    editor.kind = "name"
    key = run_as_in_1988(desk, editor, (4 + seat, 10), STRIP, ends)
    desk.lost = f"Name {seat + 1}: {editor.lost}" if editor.lost else desk.lost
    desk.notice(desk.lost)
    names[seat] = editor.text
    return key


def _correct(desk: Desk, names: list[str], seat: int, keeps_highlight: bool = False) -> str | None:
    """Insist on a proper name. Returns the key that ended the correction, if one was needed."""
    key = None
    while not names[seat] or namesake(names, seat) is not None:
        desk.strip(_TITLE)
        if names[seat] and (other := namesake(names, seat)) is not None:
            desk.strip(f"Player number {other + 1} has that name already", 16, 49)
        if key or not keeps_highlight:
            desk.console.write(4 + seat, 10, names[seat].ljust(NAME_WIDTH), TEXT)
        with desk.console.overlay():
            desk.notice("" if names[seat] else "A name cannot be blank.")
            desk.alert(9, 47, [" Improper entry.", " Please Correct.", "", "Press any key ...", ""])
            desk.console.key()
        desk.strip("Type it again, then press Enter", 25, 33)
        key = _edit_line(desk, names, seat, LineEditor(NAME_WIDTH))
    desk.strip(_TITLE)
    return key
