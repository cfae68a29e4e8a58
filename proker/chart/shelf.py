"""Charts that have been derived, kept for next time. Losing them costs only the wait."""

from contextlib import suppress
from fractions import Fraction
from typing import Any

from proker.chart.chart import Chart
from proker.chart.patterns import patterns_of
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.words.phrase import Complaint
from shared.errors import FileProblem
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile
from shared.saving.user import user_folder

_MOST_CHARTS, _SIZE_LIMIT = 60, 2_000_000


def _file() -> SavedFile[dict[str, Any]]:
    path = user_folder() / "charts.json"
    return json_file(path, _charts, lambda it: {"charts": it}, _SIZE_LIMIT)


def _charts(stored: Value) -> dict[str, Any]:
    return {key: _entry(entry) for key, entry in stored["charts"].members().items()}


def _entry(stored: Value) -> dict[str, Any]:
    lines = stored["lines"].items(200)
    return {
        "lines": [[name.text(str) for name in line.items(2000)] for line in lines],
        "examples": [hand.text(str) for hand in stored["examples"].items(200)],
        "return": [part.whole(0, 10**40) for part in stored["return"].items(2, 2)],
    }


def _key(table: PayTable, most_lines: int) -> str:
    return f"{table.variant.name} {','.join(map(str, table.per_coin))} in {most_lines}"


def recall(table: PayTable, most_lines: int) -> Chart | None:
    variant = table.variant
    numbers = {pattern.name: n for n, pattern in enumerate(patterns_of(variant).all)}
    with suppress(FileProblem, Complaint, LookupError, TypeError, ValueError, ZeroDivisionError):
        entry = (_file().read() or {})[_key(table, most_lines)]
        lines = [[numbers[name] for name in line] for line in entry["lines"]]
        examples = [parse_hand(hand, variant) for hand in entry["examples"]]
        if all(lines) and len(examples) == len(lines) > 0:
            return Chart(table, lines, Fraction(*entry["return"]), examples)
    return None


def keep(chart: Chart, most_lines: int) -> None:
    entry = {
        "lines": [[it.name for it in chart.patterns(row)] for row in range(len(chart.lines))],
        "examples": [" ".join(map(str, hand)) for hand in chart.examples],
        "return": chart.value.as_integer_ratio(),
    }

    def with_it(charts: dict[str, Any] | None) -> dict[str, Any]:
        return dict(
            [*(charts or {}).items(), (_key(chart.table, most_lines), entry)][-_MOST_CHARTS:]
        )

    with suppress(FileProblem):
        _file().update(with_it)
