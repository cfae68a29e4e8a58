"""DTQ's stages of version 1."""

from copy import deepcopy

from dtq import cursor
from dtq.match import SIDES, Handicap, Match
from dtq.position import Position, PositionForTwo
from dtq.stages import STAGES
from shared.migration import keys
from shared.migration.log import EndOfLog, Log
from shared.saving.positions import Pair

# The keys of the 72 cells. The smaller boards had some of the first 36.
_LAYOUTS = {
    "QWERTY": "123456789qwertyuioasdfghjklzxcvbnm,.!@#$%^&*(QWERTYUIOASDFGHJKLZXCVBNM<>",
    "AZERTY": "&é\"'(-è_çazertyuioqsdfghjklwxcvbn,;:123456789AZERTYUIOQSDFGHJKLWXCVBN?./",
    "QWERTZ": '123456789qwertzuioasdfghjklyxcvbnm,.!"§$%&/()QWERTZUIOASDFGHJKLYXCVBNM;:',
}
_US, _HOME = _LAYOUTS["QWERTY"], "weruiosdfjklxcvm,."
_CELL_KEYS = {18: _HOME, 24: "234789" + _HOME, 36: _US[:36], 72: _US}
_MISS_TICKS, _COMPUTER_TICKS = 13, 6


def replay(log: Log) -> None:
    log.position = position = _dealt(log)
    match = position.match
    while match.face_down:
        position.cursor = cursor.nearest(position.cursor, match.in_play, match.stage.columns)
        if match.is_computers_turn:
            _computers_turn(log, match)
        else:
            _persons_turn(log, position)
    # The last set is left turned up for the game to take, unless the records have the result.
    if not log.is_at_end:
        (finished := deepcopy(match)).end_turn(log.chance)
        log.event(f"{finished.score(0)} to {finished.score(1)}")
        position.match = match if position.is_practice else finished
    while True:
        log.tick()


def _dealt(log: Log) -> Position:
    number, starter = log.setup("stage", 0), log.setup("starter", -1)
    log.require(1 <= number <= len(STAGES) and starter in (-1, *SIDES))
    if starter == -1:
        return Position(Match.dealt(STAGES[number - 1], log.chance), log.setup("practising", False))
    side, tries, worth = (log.setup(name, -1) for name in ("side", "tries", "worth"))
    first, second = (log.setup(f"wins {it}", -1) for it in SIDES)
    log.require(side in SIDES and 1 <= tries <= 9 and 1 <= worth <= 9 and min(first, second) >= 0)
    # Ties were not counted, but the number of boards must say who began this one.
    boards = first + second + (first + second + starter) % 2
    log.pair = Pair((log.setup("name 0", ""), log.setup("name 1", "")), (first, second), boards)
    match = Match.dealt(STAGES[number - 1], log.chance, Handicap(side, tries, worth), starter)
    return PositionForTwo(match)


def _linger(log: Log, ticks: int) -> None:
    for _ in range(ticks):
        if log.tick() in (keys.SPACE, keys.ENTER):
            return


def _computers_turn(log: Log, match: Match) -> None:
    while not match.turn_is_complete:
        match.turn(match.computer_choice(log.chance), log.chance)
        if not log.fact("hidden", False):
            is_miss = match.turn_is_complete and not match.is_matched
            _linger(log, _MISS_TICKS if is_miss else _COMPUTER_TICKS)
    if match.face_down:
        match.end_turn(log.chance, log.fact("matchmaker", True), not log.fact("hidden", False))


def _persons_turn(log: Log, position: Position) -> None:
    match = position.match
    while not match.turn_is_complete:
        matchmaker = log.fact("matchmaker", True)
        layout = log.fact("layout", "") if log.fact("keyboard", False) else None
        if (key := log.tick()) == keys.TAB and not match.swap_refusal(matchmaker):
            match.swap_scores()
        elif key and (cell := _chosen(log, position, key, layout)) in match.face_down:
            match.turn(cell, log.chance)
    if not match.is_matched or (not matchmaker and match.face_down):
        _linger(log, _MISS_TICKS)
        matchmaker = log.fact("matchmaker", True)
    elif log.is_at_end:
        raise EndOfLog  # the match was still on show
    if match.face_down:
        match.end_turn(log.chance, matchmaker)


def _chosen(log: Log, position: Position, key: str, layout: str | None) -> int:
    """The cell that a key turns up, or -1. `layout` is None for the cursor keys."""
    match, cells, columns = position.match, position.match.stage.cells, position.match.stage.columns
    for cell in match.in_play:
        if keys.answered(key) == str(cell):
            position.cursor = cell
            return cell
    if layout is not None:
        log.require(layout in _LAYOUTS)
        us_keys = dict(zip(_LAYOUTS[layout], _US, strict=True))
        if cells < 72:
            key = key if key.isdigit() else us_keys.get(key.lower(), "").lower()
        else:
            key = us_keys.get(key, "")
        return _CELL_KEYS[cells].find(key) if len(key) == 1 else -1
    if key in keys.STEPS:
        position.cursor = cursor.moved(position.cursor, key, match.in_play, columns, cells)
    elif key in (keys.SPACE, keys.ENTER):
        if position.cursor not in match.turned:
            return position.cursor
        position.cursor = cursor.moved(position.cursor, "<Right>", match.face_down, columns, cells)
    return -1
