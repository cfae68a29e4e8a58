"""Asking the host what to do about files that cannot be used as they are."""

from contextlib import suppress

from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import Cancelled, choose, confirm
from lpoker.screens.widgets.listing import Listing
from lpoker.store.folder import LEDGER_FILE
from lpoker.store.formats import UnknownEncoding
from lpoker.store.repair import Repair
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.glyphs import TEXT
from shared.widgets.popup import wrap

_LIST = Area(4, 3, 19, 76)
_ENCODINGS = ("utf-8", "cp1252", "cp437", "cp850")


def mend_books(desk: Desk, repair: Repair) -> None:
    lines = [part for line in repair.report() for part in wrap(line, _LIST.width)]
    ways = {"1": ("Restore the backup", repair.restored)} if repair.restored else {}
    ways["2"] = ("Go on, skipping what cannot be read", repair.without)
    bar = Listing(desk, _LIST)
    while True:
        desk.view.page(f"{LEDGER_FILE} Is Damaged")
        bar.show(len(lines), lines.__getitem__)
        desk.view.offer([*((key, way[0]) for key, way in ways.items()), ("Esc", "Leave it")])
        desk.view.notice("Nothing is booked until you choose. The damaged file is kept either way.")
        if (key := bar.key()) == keys.ESCAPE:
            desk.view.news = f"{LEDGER_FILE} is still damaged, and nothing was booked."
            raise Cancelled
        if key in ways:
            with suppress(Cancelled):
                confirm(desk, f"{ways[key][0]}?")  # the key may have been meant for a bid
                desk.view.news = desk.files.store.mend(repair, ways[key][1])
                return


def ask_encoding(desk: Desk, problem: UnknownEncoding) -> None:
    """Show the names as each likely encoding has them."""
    readings: dict[str, str] = {}
    for encoding in _ENCODINGS:
        text = b", ".join(problem.samples).decode(encoding, errors="replace")
        if TEXT.issuperset(text):
            readings.setdefault(text, encoding)
    if not readings:
        raise problem
    numbered = dict(zip("1234", readings.items(), strict=False))
    choices = {key: f"{text[:45]}  ({encoding})" for key, (text, encoding) in numbered.items()}
    question = f"{problem.file_name} does not say how its accents are stored. Which is right?"
    desk.files.store.set_encoding(problem.file_name, numbered[choose(desk, question, choices)][1])
