"""WUMPUS in version 1, where F chose fair caves, and a fair cave was dug like any other."""

from functools import partial

from pasgames.wumpus.cave import ROOMS, SPOTS, dig, lay_out
from pasgames.wumpus.rules import Hunt, populate, starts_fair
from shared.errors import Refused
from shared.migration import keys
from shared.migration.field import Field
from shared.migration.log import Log
from shared.migration.parsing import whole_number, whole_numbers


def _dig(log: Log, is_fair: bool) -> Hunt:
    while True:
        log.chance.randint(1, 1)  # it drew a shortcut for room 2, and did not use it
        hunt = populate(dig(log.chance), (), log.chance)
        if not is_fair or starts_fair(hunt):
            hunt.spots, hunt.is_fair, log.position = lay_out(hunt.cave), is_fair, hunt
            return hunt


def _parse_tunnel(hunt: Hunt, text: str) -> int:
    if (room := whole_number(text, 1, len(ROOMS))) not in hunt.cave[hunt.you]:
        raise Refused
    return room


def _parse_shot(text: str) -> list[int]:
    if not 1 <= len(rooms := whole_numbers(text, 1, len(ROOMS))) <= 5:
        raise Refused
    return rooms


def _pick_path(hunt: Hunt, key: str, field: Field) -> bool:
    """A press on a room of the map added it to the arrow's path, or took the last one off."""
    path, pointer = (
        [int(it) for it in field.text.replace(",", " ").split() if it.isdecimal()],
        keys.pointer(key),
    )
    if key == "<Undo>":
        field.set_text(" ".join(map(str, path[:-1])))
    elif pointer:
        text, (row, column) = field.text, pointer.cell
        for room in hunt.visited | hunt.bats_met | hunt.doubts().keys():
            x, y = SPOTS[hunt.spots[room - 1]]
            if (
                pointer.action == "press"
                and abs(row - 2 - y // 2) <= 1
                and abs(column - 1 - x) <= 3
            ):
                text = " ".join(map(str, path[:-1] if path[-1:] == [room] else [*path, room][:5]))
        field.set_text(text)
    return key == "<Undo>" or bool(pointer)


def replay(log: Log) -> None:
    is_fair = log.setup("fair", False)
    while True:
        hunt = _dig(log, is_fair)
        while not hunt.is_over:
            clicks = {f"<Answer:{room}>": room for room in hunt.cave[hunt.you]}
            key = log.one_of([*"MSQF", *clicks])
            if key == "Q":
                log.event("left the cave")
            elif key == "F":
                is_fair = not is_fair
                hunt = hunt if hunt.turns else _dig(log, is_fair)
            elif key == "S":
                if rooms := log.ask_or_back("path", _parse_shot, 20, partial(_pick_path, hunt)):
                    hunt.shoot(rooms, log.chance)
            elif room := clicks.get(key) or log.ask_or_back("room", partial(_parse_tunnel, hunt)):
                hunt.move(room, log.chance)
        log.finish(hunt.is_won, hunt.turns if hunt.is_won else None)
        log.again()
