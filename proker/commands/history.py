"""proker history."""

from argparse import ArgumentParser, Namespace

from shared.runner.options import print_json
from shared.runner.program import Command
from shared.saving.players import named_in


def _history(options: Namespace) -> None:
    from proker.saving.history import history_file, history_members
    from proker.study.history import History
    from proker.study.reports import history_lines
    from proker.words.reports import HISTORY_TERMS, NO_HISTORY

    history = history_file(options.dir, named_in(options)).read() or History()
    if options.json:
        print_json(history_members(history))
    elif options.csv:
        print(history.as_csv(), end="")
    elif history.kinds:
        print(*history_lines(history, False), HISTORY_TERMS.english, sep="\n")
    else:
        print(NO_HISTORY.english)


def _history_arguments(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group().add_argument
    either("--json", action="store_true", help="print JSON, for scripts")
    either("--csv", action="store_true", help="print a table, for a spreadsheet")


COMMANDS = (
    Command("history", "your accuracy, and what errors cost", _history_arguments, _history),
)
