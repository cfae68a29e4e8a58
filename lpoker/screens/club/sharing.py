"""Handing a document round: as a text file, a PDF, QR codes, or on the club's printer."""

from lpoker import qr
from lpoker.printers import Printers
from lpoker.reports.document import Document
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import choose
from lpoker.screens.widgets.codes import NO_CODES, show_code
from shared.errors import FileProblem, Refused

PRINT_HINT = ("P", "Print")


def share(desk: Desk, document: Document) -> None:
    printers = Printers(desk.options, desk.files.store)
    ways = {"1": "A text file", "2": "A PDF", "3": "QR codes, in brief, for a phone"}
    # A PDF with nearly the name of the sheets' could be mistaken for theirs, and theirs sent round.
    if printers.chosen and not printers.chosen.lower().endswith(".pdf"):
        ways["4"] = "The printer"
    way = choose(desk, f"{document.lines[0]}\nIt holds nobody's numbers.", ways, "Print")
    outputs = {"1": printers.save_text, "2": printers.save_pdf, "4": printers.print}
    if way not in outputs:
        return _show_codes(desk, document.in_brief)
    try:
        desk.view.news = outputs[way](document)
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
