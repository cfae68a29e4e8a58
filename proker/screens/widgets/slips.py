"""The question that is asked about pays that bear the marks of a slip."""

from collections.abc import Callable, Iterable

from proker.poker.casino import CasinoMachine
from proker.poker.doubts import Slip, slips, slips_in_pays
from proker.poker.pay_table import PayTable
from proker.screens.app import App
from proker.screens.widgets.dialogs import pick
from proker.solver.returns import expected_return
from proker.words import slips as words
from proker.words.machine import meter_words
from proker.words.phrase import Phrase

Finder = Callable[[CasinoMachine], Iterable[Slip]]
_MOST_REASONS = 3


def as_machine(table: PayTable) -> CasinoMachine:
    return CasinoMachine("", table.variant, table.pays, table.coins)


def new_slips(
    machine: CasinoMachine, before: CasinoMachine | None, find: Finder = slips
) -> list[Slip]:
    """The machine's slips, but for those that it had before this edit, which were meant."""
    meant = [it.reason for it in find(before)] if before else []
    return [it for it in find(machine) if it.reason not in meant]


def confirmed(
    app: App, machine: CasinoMachine, before: CasinoMachine | None, find: Finder = slips
) -> CasinoMachine | None:
    """The machine as the player says that it is meant. None if they go back to change it."""
    while found := new_slips(machine, before, find):
        meant = found[0].meant
        reasons = [app.say(*it.reason) for it in found[: 1 if meant else _MOST_REASONS]]
        choices: dict[Phrase, CasinoMachine | None] = {words.GO_BACK: None}
        if meant:
            choices[words.PUT_RIGHT] = meant
            reasons += _likely(app, meant)
        choices[words.AS_TYPED] = machine
        lines = [app.say(label, it and _return_of(app, it)) for label, it in choices.items()]
        picked = pick(app, words.IS_THAT_MEANT, lines, text="\n".join(reasons))
        if not (chosen := list(choices.values())[picked or 0]):
            return None
        if chosen is machine:
            break
        machine = chosen
    if not machine.variant.is_built_in and list(machine.glass) != sorted(machine.glass)[::-1]:
        app.tell(app.say(words.OWN_ORDER))
        return None
    return machine


def confirmed_table(app: App, table: PayTable, before: PayTable) -> PayTable | None:
    """The same for pays with no machine, where a bet of one coin earns the full royal."""
    machine = confirmed(app, as_machine(table), as_machine(before), slips_in_pays)
    return machine.table if machine else None


def _likely(app: App, meant: CasinoMachine) -> list[str]:
    """What was probably meant, in words."""
    pays = app.say(words.LIKELY, "-".join(map(str, meant.glass)), meant.coins)
    return [pays, *(app.say(words.WITH_METER, it) for it in meter_words(meant)[:_MOST_REASONS])]


def _return_of(app: App, machine: CasinoMachine) -> str:
    return app.percent(machine.game_return(expected_return(machine.table)), 2)
