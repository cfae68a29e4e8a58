"""Handing a document round: as a text file, a PDF, QR codes, or on the club's printer."""

from collections.abc import Callable

from lpoker import qr
from lpoker.printers import Printers
from lpoker.reports.document import Document
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import choose
from lpoker.screens.widgets.codes import NO_CODES, show_code
from shared.errors import FileProblem, Refused
from shared.screen import keys

PRINT_HINT = ("P", "Print")


def share(desk: Desk, document: Document) -> None:
    printers = Printers(desk.options, desk.files.store)
    ways = {"1": "A text file", "2": "A PDF", "3": "QR codes, in brief, for a phone"}
    # A PDF with nearly the name of the sheets' could be mistaken for theirs, and theirs sent round.
    if printers.chosen and not printers.chosen.lower().endswith(".pdf"):
        ways["4"] = "The printer"
    way = choose(desk, f"{document.lines[0]}\nIt holds nobody's numbers.", ways, "Print")

    def progress(share: float) -> None:
        desk.view.notice(f"Making the PDF: {share:.0%}. Esc stops.")
        if desk.console.key_within(0) == keys.ESCAPE:
            raise Refused("Stopped. Nothing was printed.")

    outputs: dict[str, Callable[[], str]] = {
        "1": lambda: printers.save_text(document),
        "2": lambda: printers.save_pdf(document, progress),
        "4": lambda: printers.print(document, progress),
    }
    if way not in outputs:
        return _show_codes(desk, document.in_brief)
    try:
        desk.view.news = outputs[way]()
    except FileProblem as problem:
        desk.view.report(problem)


def _show_codes(desk: Desk, lines: list[str]) -> None:
    if not desk.console.display.has_half_blocks:
        raise Refused(NO_CODES)
    codes = qr.codes_for_lines(lines)
    for number, code in enumerate(codes, 1):
        caption = ["Code", f"{number} of {len(codes)}"]
        if not show_code(desk, code, caption, "next" if number < len(codes) else "done"):
            break
