"""A cache of the charts that have been derived. Losing it costs only the wait.

Only deriving a chart again could show that its return is true, so each has a checksum. A chart of
version 1 has none, so it is not used, and stays in the file until a new one takes its place.
"""

import json
from contextlib import suppress
from fractions import Fraction
from typing import Any
from zlib import crc32

from proker.chart import MOST_LINES
from proker.chart.chart import Chart, Hand, Penalty, Sign
from proker.chart.patterns import patterns_of
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from shared.cards import ACE
from shared.errors import FileProblem
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile
from shared.saving.user import user_folder

_VERSION, _MOST_CHARTS, _SIZE_LIMIT = 2, 60, 2_000_000
_Entry = dict[str, Any]


def _file() -> SavedFile[dict[str, _Entry]]:
    path = user_folder() / "charts.json"
    return json_file(path, _entries, lambda it: {"charts": it}, _SIZE_LIMIT, _VERSION)


def _entries(stored: Value) -> dict[str, _Entry]:
    return {key: _entry(key, entry) for key, entry in stored["charts"].members().items()}


def _entry(key: str, stored: Value) -> _Entry:
    lines = stored["lines"].items(MOST_LINES)
    entry: _Entry = {
        "lines": [[name.text(str) for name in line.items(100)] for line in lines],
        "examples": [hand.text(str) for hand in stored["examples"].items(MOST_LINES)],
        "return": _ratio(stored["return"]),
    }
    if "check" in stored:
        entry["exceptions"] = list(map(_exception, stored["exceptions"].items(100)))
        entry = _signed(key, entry)
        stored["check"].whole(entry["check"], entry["check"])
    return entry


def _ratio(stored: Value) -> list[int]:
    return [part.whole(0, 10**40) for part in stored.items(2, 2)]


def _exception(stored: Value) -> _Entry:
    signs = (sign.items(3, 3) for sign in stored["signs"].items(2))
    return {
        "example": stored["example"].text(str),
        "better": stored["better"].whole(0, 31),
        "signs": [[rank.whole(2, ACE), suit.flag(), there.flag()] for rank, suit, there in signs],
        "deals": stored["deals"].whole(1, 10**7),
        "gain": _ratio(stored["gain"]),
    }


def _signed(key: str, entry: _Entry) -> _Entry:
    return entry | {"check": crc32(json.dumps([key, entry], sort_keys=True).encode())}


def _key(table: PayTable, most_lines: int) -> str:
    variant = table.variant
    game = variant.name
    if not variant.is_built_in:  # its title makes no difference to its chart
        game = "; ".join([variant.listing.wild, *(it.line for it in variant.categories)])
    return f"{game} {','.join(map(str, table.per_coin))} in {most_lines}"


def recall(table: PayTable, most_lines: int) -> Chart | None:
    try:
        entry = (_file().read() or {}).get(_key(table, most_lines), {})
    except FileProblem:
        return None
    if "check" not in entry:
        return None
    variant = table.variant
    numbers = {pattern.name: n for n, pattern in enumerate(patterns_of(table).all)}
    if not all(numbers.keys() >= {*line} for line in entry["lines"]):
        return None
    penalties = [
        Penalty(
            parse_hand(it["example"], variant),
            it["better"],
            tuple(Sign(*sign) for sign in it["signs"]),
            it["deals"],
            Fraction(*it["gain"]),
        )
        for it in entry["exceptions"]
    ]
    lines = [[numbers[name] for name in line] for line in entry["lines"]]
    examples = [parse_hand(hand, variant) for hand in entry["examples"]]
    return Chart(table, lines, Fraction(*entry["return"]), examples, penalties)


def _spelt(hand: Hand) -> str:
    return " ".join(map(str, hand))


def keep(chart: Chart, most_lines: int) -> None:
    key = _key(chart.table, most_lines)
    entry = {
        "lines": [[it.name for it in chart.patterns(row)] for row in range(len(chart.lines))],
        "examples": list(map(_spelt, chart.examples)),
        "return": chart.value.as_integer_ratio(),
        "exceptions": [
            it._asdict() | {"example": _spelt(it.example), "gain": it.gain.as_integer_ratio()}
            for it in chart.penalties
        ],
    }

    def with_it(charts: dict[str, _Entry] | None) -> dict[str, _Entry]:
        others = [it for it in (charts or {}).items() if it[0] != key]
        return dict([*others, (key, _signed(key, entry))][-_MOST_CHARTS:])

    with suppress(FileProblem):
        _file().update(with_it)
