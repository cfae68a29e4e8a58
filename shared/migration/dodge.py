"""DODGE in version 1, where Tab changed what the digits meant."""

from pasgames.dodge.rules import STEPS, TELEPORT, Field
from shared.migration import keys
from shared.migration.log import Log
from shared.migration.steps import pressed_step

_CURSOR_KEYS = (" ", "<Up>", "<PgUp>", "<Right>", "<PgDn>", "<Down>", "<End>", "<Left>", "<Home>")


def _move(key: str, field: Field, is_keypad: bool) -> int | None:
    if step := pressed_step(key, (4, 3), (15, 30), field.you, STEPS[1:]):
        return STEPS.index(step)
    rows = _CURSOR_KEYS, tuple("5896321470" if is_keypad else "0123456789")
    return next((row.index(key) for row in rows if key in row), None)


def replay(log: Log) -> None:
    level, is_keypad = 1, log.setup("keypad", False)
    while True:
        field = log.position = Field.dealt(log.chance, level)
        while field.attackers and not field.death:
            if (key := log.key()) == keys.TAB:
                is_keypad = not is_keypad
            log.options = {"keypad": True} if is_keypad else {}
            move = _move(key, field, is_keypad)
            if move is not None and (move != TELEPORT or field.teleports):
                field.move(move, log.chance)
        log.finish(field.is_won, level if field.is_won else None)
        usual = "L" if field.is_won and level > 1 else "Y"
        if (choice := log.choose("YNL" if field.is_won else "YN", usual)) == "N":
            log.leave()
        level = level + 1 if choice == "L" else 1
