"""shelf records."""

from argparse import ArgumentParser, Namespace

from shared.runner.catalogue import measure_of
from shared.runner.options import add_json, print_json
from shared.runner.program import Program
from shared.saving.players import named_in
from shared.saving.records import Measure, as_json, records_file
from shared.screen.glyphs import printable


def _list(options: Namespace) -> bool:
    records = records_file(named_in(options)).read() or {}
    if options.json:
        print_json(as_json(records))
        return True
    lines = [
        f"{name.upper():10}{record.words(measure_of(name) or Measure())}"
        for name, record in sorted(records.items())
    ]
    print(*map(printable, lines or ["No records yet. Play a round of a small game."]), sep="\n")
    return True


def _arguments(parser: ArgumentParser) -> None:
    parser.prog = "shelf records"
    add_json(parser)


PROGRAM = Program("records", lambda _: None, _arguments, as_tool=_list)
