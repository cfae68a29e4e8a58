"""ARTILLRY in version 1, where F2 or Tab before the first shell began a duel."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pasgames.artillry.rules import Battle, Practice, Valley
from shared.errors import Refused
from shared.migration import keys
from shared.migration.duel import Duel
from shared.migration.field import Field
from shared.migration.log import Log
from shared.migration.parsing import decimal_number

_NUDGES = {f"<Nudge:{it}>": float(it) for it in ("-1", "-.1", "-.01", "+.01", "+.1", "+1")}
_PIVOT_ROW, _FEET_A_COLUMN = 18.5 - 0.9, 18


class _TwoWillPlay(Exception):
    pass


def _parse_angle(text: str) -> float:
    digits, places = decimal_number(text, "°|º|deg(?:rees?)?", may_be_large=False)
    if not 0 <= digits <= 90 * 10**places:
        raise Refused
    return float(digits / 10**places)


def _within(angle: float) -> float:
    return round(min(max(0, angle), 90), 2)


def _aim(gun: int, column: float, earlier: Sequence[float], key: str, field: Field) -> bool:
    """Turns the gun that stands in this column, by a nudge or by pointing."""
    if key in _NUDGES:
        angle = earlier[-1] if earlier else 45
        with suppress(Refused):
            angle = _parse_angle(field.text)
        field.set_text(f"{_within(_within(angle) + _NUDGES[key]):g}")
        return True
    if not (pointer := keys.pointer(key)) or keys.is_click(key):
        return False
    up, right = 2 * (_PIVOT_ROW - pointer.row), pointer.column - column
    angle = round(math.degrees(math.atan2(max(0, up), -right if gun else right)), 1)
    field.set_text(f"{_within(angle):g}" if pointer.action in ("press", "drag") else field.text)
    return True


def _practise(log: Log) -> None:
    def intercept(key: str, field: Field) -> bool:
        if key in (keys.F2, keys.TAB) and not practice.angles:
            raise _TwoWillPlay
        return _aim(0, 6, practice.angles, key, field)

    practice = Practice.dealt(log.chance)
    while True:
        log.position = practice
        while not practice.is_over:
            practice.fire(log.ask("angle", _parse_angle, intercept=intercept))
        log.finish(practice.is_won, len(practice.angles) if practice.is_won else None)
        log.again()
        practice = Practice.dealt(log.chance, practice.fired, practice.kills)


def replay(log: Log) -> None:
    with suppress(_TwoWillPlay):
        _practise(log)
    duel = Duel(log)
    for first, _ in duel.turns():
        battle = log.position = Battle(Valley.dealt(log.chance), first)
        width = battle.valley.width
        left = 41 - round(width / _FEET_A_COLUMN / 2)
        while (wrecked := battle.wrecked) is None:
            gun = battle.turn
            aim = partial(_aim, gun, left + gun * width / _FEET_A_COLUMN, battle.angles[gun])
            battle.fire(log.ask(("gun", gun), _parse_angle, intercept=aim))
        duel.finish(1 - wrecked)
