"""LANDER in version 1, with its slider."""

from contextlib import suppress
from functools import partial

from pasgames.lander.rules import LEVELS, Descent
from shared.errors import Refused
from shared.migration import keys
from shared.migration.field import Field
from shared.migration.log import Log
from shared.migration.parsing import decimal_number

_NUDGES = {f"<Nudge:{change:+}>": change for change in (-10, -1, 1, 10)}
_ROWS, _COLUMNS, _FIRST, _TRAVEL = range(20, 22), range(14, 60), 16, 41  # of the slider's track


def _spelt(value: float, fuel: int) -> str:
    return f"{min(max(0, value), fuel):f}".rstrip("0").rstrip(".")


def _slide(fuel: int, key: str, field: Field) -> bool:
    value = 0.0
    with suppress(Refused):
        digits, places = decimal_number(field.text, may_be_large=False)
        value = float(_spelt(digits / 10**places, fuel))
    if not (pointer := keys.pointer(key)):
        if key in _NUDGES:
            field.set_text(_spelt(value + _NUDGES[key], fuel))
        return key in _NUDGES
    along, (row, column) = pointer.column - _FIRST, pointer.cell
    is_pressed = pointer.action == "press" and row in _ROWS and column in _COLUMNS
    if is_pressed and abs(along - _TRAVEL * value / fuel) <= len(_spelt(value, fuel)) / 2 + 1:
        field.set_text(_spelt(value, fuel))  # the knob was only taken hold of
    elif is_pressed or pointer.action == "drag":
        field.set_text(_spelt(round(along / _TRAVEL * fuel), fuel))
    return True


def replay(log: Log) -> None:
    levels = {name[0]: name for name in LEVELS}
    while True:
        descent = log.position = Descent.dealt(log.chance, levels[log.choose("BENA", "B")])
        while not descent.is_over:
            fuel = descent.flight.fuel
            burn = log.number("burn", 0, fuel, 0, partial(_slide, fuel)) if fuel else 0
            descent.burn(burn, log.chance)
        log.finish(descent.is_won, descent.flight.fuel if descent.is_won else None)
        log.again()
