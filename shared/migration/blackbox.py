"""BLACKBOX in version 1, which had one size of box, and opened it without a question."""

from contextlib import suppress

from pasgames.blackbox.rules import Box, Match, Place, Search, new_match, new_search
from shared.errors import Refused
from shared.migration import keys
from shared.migration.duel import Duel
from shared.migration.field import Field
from shared.migration.log import Log
from shared.migration.switching import TwoWillPlay, watch_for_two

_BOX, _START = Box.ORIGINAL, (3, 3)
_CELLS = {f"<Cell:{row},{column}>": (row, column) for row, column in _BOX.cells}
_PORTS = {f"<Answer:{port}>": port for port in _BOX.ports}
_IN_THE_BOX = [*keys.STEPS, *_CELLS, keys.SPACE, keys.ENTER]


class _Marking(Exception):
    """A press in the box has ended the firing. Its argument is the cell to mark, if any."""


def _watch_the_box(key: str, _: Field) -> None:
    if key in _CELLS:
        raise _Marking(None)
    if (pointer := keys.pointer(key)) and pointer.action == "press":
        row, column = pointer.cell
        if (cell := ((row - 4) // 2, (column - 12) // 4)) in _BOX.cells:
            raise _Marking(cell)


def _moved(cursor: Place, key: str) -> Place:
    down, across = keys.STEPS.get(key, (0, 0))
    return _CELLS.get(key, ((cursor[0] + down) % 8, (cursor[1] + across) % 8))


def _fire(log: Log, search: Search) -> Place | None:
    try:
        while port := log.number("port", 0, 32, intercept=_watch_the_box):
            with suppress(Refused):
                search.fire(port)
    except _Marking as marking:
        pressed: Place | None = marking.args[0]
        return pressed
    return None


def _seek(log: Log, search: Search) -> None:
    key = ""
    while key != keys.ENTER:
        pressed = _fire(log, search)
        cursor, key = pressed or _START, keys.SPACE if pressed else ""
        while key not in (keys.ENTER, "F"):
            cursor = _moved(cursor, key)
            with suppress(Refused):
                if key in _PORTS:
                    search.fire(_PORTS[key])
                elif key == keys.SPACE or key in _CELLS:
                    search.guess(cursor)
            key = log.one_of([*_IN_THE_BOX, *_PORTS, "F"])
    search.open()


def _hide(log: Log, match: Match) -> None:
    cursor = _START
    while match.is_hiding:
        cursor = _moved(cursor, key := log.one_of(_IN_THE_BOX))
        with suppress(Refused):
            if key == keys.ENTER:
                match.shut()
            elif key not in keys.STEPS:
                match.place(cursor)


def replay(log: Log) -> None:
    with suppress(TwoWillPlay):
        while True:
            count = log.number("balls", 1, 12, 4, watch_for_two)
            log.position = search = new_search(_BOX, count, log.chance)
            _seek(log, search)
            log.finish(search.is_right, search.score if search.may_set_record else None)
            log.again()
    duel = Duel(log)
    log.position = match = new_match(_BOX, log.number("balls", 1, 12, 4))
    for hider, _ in duel.turns():
        duel.hand_over()
        _hide(log, match)
        duel.hand_over()
        _seek(log, match.search)
        duel.finish(hider, match.search.score)
        log.position = match = match.following()
