"""Machines.json: the casino machines that the player has typed in."""

from collections.abc import Callable
from pathlib import Path

from proker.poker.casino import CasinoMachine
from proker.saving.members import is_plain_machine, machine_members, read_machine
from proker.saving.saves import data_file
from proker.words.casino import TOO_MANY
from proker.words.phrase import Complaint
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile, Updated

FILE, MOST_MACHINES = "Machines.json", 30
_NEWEST = 2  # with a game of the player's own, a meter on another hand, or Super Times Pay
Machines = list[CasinoMachine]


def _read(stored: Value) -> Machines:
    machines = list(map(read_machine, stored["machines"].items(MOST_MACHINES)))
    stored["machines"].require(len({it.name.casefold() for it in machines}) == len(machines))
    return machines


def _file(folder: Path) -> SavedFile[Machines]:
    def write(machines: Machines) -> dict[str, object]:
        version = 1 if all(map(is_plain_machine, machines)) else _NEWEST
        return {"version": version, "machines": list(map(machine_members, machines))}

    return json_file(data_file(folder, FILE), _read, write, version=_NEWEST)


def load(folder: Path) -> Machines:
    return _file(folder).read() or []


def called(machines: Machines, name: str) -> CasinoMachine | None:
    return next((it for it in machines if it.name.casefold() == name.casefold()), None)


def _change(folder: Path, change: Callable[[Machines], Machines]) -> Updated[Machines]:
    return _file(folder).update(lambda old: change(old or []))


def keep(folder: Path, machine: CasinoMachine, old_name: str = "") -> Updated[Machines]:
    """Save the machine, in place of any of the same name and of the one called `old_name`."""

    def with_it(old: Machines) -> Machines:
        replaced = called(old, machine.name), called(old, old_name)
        others = [it for it in old if it not in replaced]
        if len(others) >= MOST_MACHINES:
            raise Complaint(TOO_MANY, MOST_MACHINES)
        return [*others, machine]

    return _change(folder, with_it)


def remove(folder: Path, name: str) -> Updated[Machines]:
    return _change(folder, lambda old: [it for it in old if it != called(old, name)])
