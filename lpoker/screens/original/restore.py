"""RESTORE: bringing back the game that is saved in the folder."""

from lpoker.screens.club.repair import ask_encoding
from lpoker.screens.desk import Desk
from lpoker.screens.view import NOTICE_ROW
from lpoker.store import NoGame
from lpoker.store.formats import Saved, UnknownEncoding
from shared.errors import FileProblem
from shared.widgets import popup


def load(desk: Desk) -> Saved:
    """The saved game, once the host has said how to read any accents that are in doubt."""
    saved = desk.files.store.load()
    if isinstance(saved.doubt, UnknownEncoding):
        ask_encoding(desk, saved.doubt)
        return desk.files.store.load()
    return saved


def restore(desk: Desk) -> None:
    files, view = desk.files, desk.view
    files.saved = None
    try:
        files.saved = load(desk)
    except NoGame as problem:
        view.news = f"{problem}."
    except FileProblem as problem:
        view.report(problem)
        return
    else:
        view.news = " ".join(files.saved.warnings)
    if len(view.news) > NOTICE_ROW.width:
        popup.message(desk.console, f"All Data Restored, but:\n{view.news}")
    else:
        view.notice(view.news)
        view.flash(30, "All Data Restored", 2)
