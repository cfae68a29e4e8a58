"""The Enter / Edit Names screen, which BEGIN, ADD and EDIT share."""

from collections.abc import Callable

from lpoker.game import NAME_WIDTH, namesake
from lpoker.screens.desk import Desk
from lpoker.screens.view import STRIP, TEXT
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets.line_editor import LineEditor

TITLE = "Enter / Edit Names"
ENDS = (keys.ENTER, keys.ESCAPE)
HEADINGS = ("CURSOR MOVEMENT", "AND EDITING KEYS")
EDITING_KEYS = (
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
_ENTER_KEYS = (*EDITING_KEYS, "Esc....Drop the new names", "Enter..On to the next name")


def enter_names(desk: Desk, known: list[str], count: int) -> list[str] | None:
    """Ask for so many more names. None if Esc dropped them."""
    names = known + [""] * count
    desk.view.frame(TITLE)
    desk.view.panel(Area(4, 36, 19, 43), HEADINGS, _ENTER_KEYS)
    for seat in range(len(known), len(names)):
        if edit_line(desk, names, seat, LineEditor(NAME_WIDTH)) == keys.ESCAPE:
            return None
        if insist_on_a_name(desk, names, seat) == keys.ESCAPE and seat == len(names) - 1:
            return None
    return names[len(known) :]


def run_as_in_1988(
    desk: Desk,
    editor: LineEditor,
    place: tuple[int, int],
    style: Style,
    ends: tuple[str, ...] = ENDS,
    watch: Callable[[str], object] = str,
) -> str:
    def is_line_feed(key: str) -> bool:
        watch(key)
        return key is keys.LINE_FEED

    return editor.run(desk.console, place, style, desk.view.notice, ends, ",", is_line_feed)


def edit_line(
    desk: Desk, names: list[str], seat: int, editor: LineEditor, ends: tuple[str, ...] = ENDS
) -> str:
    desk.view.list_names(names)
    editor.kind = "name"
    key = run_as_in_1988(desk, editor, (4 + seat, 10), STRIP, ends)
    desk.view.lost = f"Name {seat + 1}: {editor.lost}" if editor.lost else desk.view.lost
    desk.view.notice(desk.view.lost)
    names[seat] = editor.text
    return key


def insist_on_a_name(
    desk: Desk, names: list[str], seat: int, keeps_highlight: bool = False
) -> str | None:
    """Insist on a proper name. Returns the key that ended the correction, if one was needed."""
    key = None
    while not names[seat] or namesake(names, seat) is not None:
        desk.view.strip(TITLE)
        if names[seat] and (other := namesake(names, seat)) is not None:
            desk.view.strip(f"Player number {other + 1} has that name already", 16, 49)
        if key or not keeps_highlight:
            desk.console.write(4 + seat, 10, names[seat].ljust(NAME_WIDTH), TEXT)
        with desk.console.overlay():
            desk.view.notice("" if names[seat] else "A name cannot be blank.")
            desk.view.alert(
                9, 47, [" Improper entry.", " Please Correct.", "", "Press any key ...", ""]
            )
            desk.console.key()
        desk.view.strip("Type it again, then press Enter", 25, 33)
        key = edit_line(desk, names, seat, LineEditor(NAME_WIDTH))
    desk.view.strip(TITLE)
    return key
