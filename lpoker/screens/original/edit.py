"""EDIT: looking over the names, and changing them."""

from lpoker.game import NAME_WIDTH
from lpoker.screens.club.spellings import check_edits, known_books
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.names import (
    EDITING_KEYS,
    ENDS,
    HEADINGS,
    TITLE,
    edit_line,
    insist_on_a_name,
)
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.line_editor import LineEditor

_BROWSE_KEYS = (
    "Esc....Save, back to the menu",
    "CsrUp..The name above",
    "CsrDn..The name below",
    *EDITING_KEYS,
    "Enter..On to the next name",
)


def edit(desk: Desk) -> None:
    names, old_names, before = desk.files.game.names, desk.files.game.names, known_books(desk)
    desk.view.frame(TITLE)
    desk.view.panel(Area(3, 36, 21, 43), HEADINGS, _BROWSE_KEYS)
    seat, position, inserting = 0, 0, False
    while seat < len(names):
        editor = LineEditor(NAME_WIDTH, names[seat], position)
        editor.inserting = inserting
        key = edit_line(desk, names, seat, editor, (*ENDS, keys.UP, keys.DOWN))
        was_corrected = insist_on_a_name(desk, names, seat, keeps_highlight=True)
        inserting = editor.inserting and not was_corrected
        desk.files.update(
            desk.files.game.renamed(names)
        )  # now, in case the terminal or the window closes
        if key == keys.ESCAPE:
            break
        if key == keys.ENTER:
            seat, position = seat + 1, 0
        else:
            seat, position = (seat + keys.STEPS[key][0]) % len(names), editor.position
    if desk.files.game.names != old_names:
        check_edits(desk, before)
