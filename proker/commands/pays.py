"""How a command is told its game, pays and bet, and how it says what it understood."""

import re
import sys
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from proker.poker import doubts, machine_fields
from proker.poker.casino import FULL_BET, LINES, MOST_COINS, CasinoMachine, pays_for_coins
from proker.poker.hands import Pays
from proker.poker.parsing import is_table_name, parse_pays, table_named
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS, Variant
from proker.words.figures import money
from proker.words.machine import bet_words, game_words
from proker.words.pays import FOR_COINS
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked

_OWN_TO_A_MACHINE = ("game", "glass", "pays", "coins", "denomination")
DESCRIBING = (
    *_OWN_TO_A_MACHINE,
    "machine",
    "meter",
    "super_times_pay",
    "cash_back",
    "plays",
    "pace",
)
_A_DOLLAR = 100  # the coin where none is given


class Subject(NamedTuple):
    """The machine that a command was asked about."""

    machine: CasinoMachine
    has_coins: bool = True  # if not, its pays are for each coin of the full bet
    has_dollars: bool = True

    def words(self, french: bool = False) -> str:
        bet = bet_words(self.machine, self.has_dollars, self.has_coins)
        return f"{game_words(self.machine)[french]}, {bet[french]}"

    def as_json(self) -> dict[str, object]:
        machine = self.machine
        return {
            "name": machine.name or None,
            "game": machine.variant.name,
            "title": game_words(machine._replace(name="")).english,
            "coins": machine.coins if self.has_coins else None,
            "lines": machine.lines,
            "dollars_a_deal": float(machine.stake) if self.has_dollars else None,
        }


def add_game(parser: ArgumentParser) -> None:
    """These have no default, so that they may stand before or after the command's name."""
    either = parser.add_mutually_exclusive_group().add_argument
    described = "one of those that 'proker games' lists"
    either("--game", type=checked(_game), default=SUPPRESS, metavar="NAME", help=described)
    described = "a game of your own: a text file with a line for each hand, as 'four J-K 40'"
    either("--glass", type=Path, default=SUPPRESS, metavar="FILE", help=described)
    name, described = checked(machine_fields.name), "one of those that 'proker machines' lists"
    parser.add_argument("--machine", type=name, default=SUPPRESS, metavar="NAME", help=described)
    described = "the pays are meant as given, though they look like a slip"
    parser.add_argument("--as-typed", action="store_true", default=SUPPRESS, help=described)


def _game(typed: str) -> str:
    """A game's key, from that or from its title, or from a part that only one has."""

    def plain(words: str) -> str:
        return "-".join(re.findall(r"\w+", words.lower()))

    name, names = plain(typed), {key: (key, plain(it.full_title)) for key, it in GAMES.items()}
    fitting = [key for key in GAMES if name in names[key]]
    fitting = fitting or [key for key in GAMES if any(name in it for it in names[key])]
    if len(fitting) > 1:
        raise Refused(f"{typed[:30]} fits several games: {', '.join(fitting)}.")
    if not fitting:
        raise Refused(
            f"no game is called {typed[:30]}. 'proker games' lists them. "
            "For one of your own, give --glass and its file."
        )
    return fitting[0]


def add_plays(parser: ArgumentParser, most: int | None = None) -> None:
    """Any number up to `most`, or else one that a machine may have."""
    described = f"lines played at once: {f'1 to {most}' if most else '1, 3, 5 or 10'}"
    settings: dict[str, Any] = {"dest": "plays", "default": SUPPRESS, "metavar": "N"}
    settings["type"] = checked(whole_number(1, most or max(LINES), "The number of lines"))
    settings["choices"] = None if most else LINES
    parser.add_argument("--plays", "--lines", help=described, **settings)
    # Spelt out, or argparse would refuse chart's --play as short for both --plays and --player.
    parser.add_argument("--play", help=SUPPRESS, **settings)


def add_table(parser: ArgumentParser) -> None:
    add_game(parser)
    add = parser.add_argument
    add("--pays", help="a table's name, as 9/6; or every pay, in the order of 'proker games'")
    coins = checked(whole_number(1, MOST_COINS, "The number of coins"))
    described = "the coins bet, which typed pays are then for (default: 5, with pays for each coin)"
    add("--coins", type=coins, metavar="N", help=described)
    coin, described = checked(machine_fields.denomination), "what a coin is worth, as 0.25"
    add("--denomination", type=coin, metavar="DOLLARS", help=described)
    described = "a progressive, as 1170.75 for the royal or 'four A=162.50'; 0 takes it away"
    add("--meter", action="append", metavar="[HAND=]DOLLARS", help=described)
    described = "a sixth coin buys a multiplier now and then"
    add("--super-times-pay", action=BooleanOptionalAction, help=described)


def add_cash_back(parser: ArgumentParser) -> None:
    share, described = checked(machine_fields.cash_back), "of all that is bet, as 0.25"
    parser.add_argument("--cash-back", type=share, metavar="PERCENT", help=described)


def _given(options: Namespace) -> dict[str, Any]:
    return {name: it for name, it in vars(options).items() if it is not None}


def kept_machine(folder: Path, name: str) -> CasinoMachine:
    from proker.saving import machines
    from proker.saving.saves import data_folder

    known = machines.load(folder)
    if not (machine := machines.called(known, name)):
        listed = ", ".join(it.name for it in known) or "none yet"
        raise UsageProblem(
            f"no machine is called {name}. Those in {data_folder(folder)} are: {listed}."
        )
    return machine


def machine_of(options: Namespace) -> CasinoMachine | None:
    """The one that --machine names, with today's --meter, --plays and --cash-back."""
    given = _given(options)
    if "machine" not in given:
        return None
    for flag in _OWN_TO_A_MACHINE:
        if flag in given:
            raise UsageProblem(f"--machine has its own {flag}: leave out --{flag}.")
    return described(options, kept_machine(options.dir, given["machine"]))


def game_of(options: Namespace) -> PayTable | None:
    """The table that --game or --glass gives, if either does."""
    return described(options).table if _given(options).keys() & {"game", "glass"} else None


def subject_of(options: Namespace) -> Subject:
    if machine := machine_of(options):
        return Subject(machine)
    machine, given = described(options), _given(options)
    has_dollars = "denomination" in given
    subject = Subject(machine, machine.coins > 1 or has_dollars or "coins" in given, has_dollars)
    if given.keys() & {"pays", "meter", "glass"} and not given.get("json"):
        echo(subject)
    return subject


def described(options: Namespace, old: CasinoMachine | None = None) -> CasinoMachine:
    """A new machine, or the old one changed only as the flags say. Refuses a likely slip."""
    given = _given(options)
    if "meter" in given and not old and "denomination" not in given:
        raise UsageProblem("--meter needs --denomination, as in 0.25.")
    variant, glass, coins = _game_and_pays(given, old)
    machine = old or CasinoMachine("", variant, glass, denomination=_A_DOLLAR)
    fields = {it: given[it] for it in given.keys() & {"denomination", "cash_back", "pace"}}
    machine = machine._replace(variant=variant, glass=glass, coins=coins, meters=(), **fields)
    machine = machine._replace(
        lines=given.get("plays", machine.lines),
        super_times_pay=given.get("super_times_pay", machine.super_times_pay),
    )
    machine = _with_meters(machine, old, given.get("meter", []))
    if machine.super_times_pay and (machine.coins != FULL_BET or machine.meters):
        raise UsageProblem("Super Times Pay is for five coins, and a machine without a meter.")
    if not given.get("as_typed"):
        _refuse_slips(machine, old, given)
    return machine


@contextmanager
def _blaming(what: object, advice: str = "") -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise UsageProblem(f"{what}: {refusal}{advice}") from None


def _game_and_pays(given: dict[str, Any], old: CasinoMachine | None) -> tuple[Variant, Pays, int]:
    """The game, its glass, and the coins that the glass is for."""
    stated: int | None = given.get("coins", old.coins if old else None)
    coins = stated or (FULL_BET if given.get("denomination") or given.get("super_times_pay") else 1)
    variant = GAMES[given["game"]] if "game" in given else old.variant if old else JACKS
    per_coin, typed = variant.usual_pays, given.get("pays")
    if typed is not None and ("glass" in given or not variant.is_built_in):
        raise UsageProblem("a game of your own has its pays in its --glass: leave out --pays.")
    if "glass" in given:
        from proker.glass import load_glass

        with _blaming(given["glass"]):
            variant, per_coin, own_coins = load_glass(given["glass"])
        if not own_coins and per_coin[-1] == given.get("coins", 0) > 1:  # the least pay is the bet
            own_coins = given["coins"]
        if own_coins:
            if given.get("coins", own_coins) != own_coins or own_coins > MOST_COINS:
                raise UsageProblem(f"the glass is for {own_coins} coins, which is not the bet.")
            return variant, per_coin, own_coins
    elif typed is not None and is_table_name(typed, variant):
        with _blaming("--pays", " For any other, give every pay, with commas between."):
            if variant.name == "deuces-nsu":  # which is one table of Deuces Wild
                per_coin = table_named(GAMES["deuces"], typed)
                variant = variant if per_coin == variant.usual_pays else GAMES["deuces"]
            else:
                per_coin = table_named(variant, typed)
    elif typed is not None:
        with _blaming("--pays"):
            per_coin = parse_pays(typed, variant, stated or 1)
        if stated:
            return variant, per_coin, stated
    elif old and old.variant == variant:
        if old.coins == coins:
            return variant, old.glass, coins
        per_coin = _per_coin(old, coins)
    if not stated:
        return variant, tuple(pay * coins for pay in per_coin), coins
    return variant, pays_for_coins(variant, per_coin, coins), coins


def _per_coin(old: CasinoMachine, coins: int) -> Pays:
    """A kept machine's pays for each coin, as far as a bet of so many needs them."""
    for pays in (*old.variant.tables.values(), old.variant.usual_pays):
        if pays_for_coins(old.variant, pays, old.coins) == old.glass:
            return pays
    if old.coins < FULL_BET <= coins or any(pay % old.coins for pay in old.glass):
        raise UsageProblem(f"what {old.name} pays for {coins} coins is not known: add --pays.")
    return tuple(pay // old.coins for pay in old.glass)


def _with_meters(
    machine: CasinoMachine, old: CasinoMachine | None, typed: list[str]
) -> CasinoMachine:
    lines = [it.line for it in machine.variant.categories]
    meters = {old.variant.categories[n].line: it for n, it in old.metered.items()} if old else {}
    named: set[str] = set()
    for each in typed:
        hand, _, dollars = each.rpartition("=")
        line = _hand_named(hand, machine.variant) if hand else lines[machine.jackpot]
        if not hand and old and old.meters and not old.meter_on(old.jackpot):
            other = next(iter(meters))
            raise UsageProblem(
                f"--meter: say which hand, as '{other}={dollars}' or '{line}={dollars}'."
            )
        if line in named:
            raise UsageProblem(f"--meter is given twice for {line}.")
        named.add(line)
        with _blaming("--meter"):
            meters[line] = machine_fields.meter(dollars, machine.coins * machine.denomination)
    for line, cents in meters.items():
        if line in lines:
            machine = machine.with_meter(lines.index(line), cents)
        else:
            raise UsageProblem(f"that game has no {line}: first take away its meter.")
    return machine


def _hand_named(typed: str, variant: Variant) -> str:
    from proker.glass import hand_named

    hand = hand_named(typed, variant.wild)
    for it in variant.categories:
        if it == hand or it.name.lower() == typed.strip().lower():
            return it.line
    listed = ", ".join(it.line for it in variant.categories)
    raise UsageProblem(f"--meter: {variant.title} has no '{typed[:30]}'. Its hands are {listed}.")


def _refuse_slips(machine: CasinoMachine, old: CasinoMachine | None, given: dict[str, Any]) -> None:
    """Those that a kept machine has already were meant."""
    found, is_real = doubts.slips(machine), old or "denomination" in given
    meant_before = [it.reason for it in doubts.slips(old)] if old else []
    if not is_real and ("pays" in given or "coins" not in given):  # so the pays are for each coin
        meant_before += [it.reason for it in doubts.slips_in_short_bet(machine)]
    # Pays for each coin were multiplied by the bet. The advice is in the terms that were typed.
    were_for_each = not old and "coins" not in given
    is_glass_for_each = "glass" in given and machine.variant.usual_pays[-1] > 1
    scale = machine.coins if were_for_each or is_glass_for_each else 1
    for (phrase, *values), meant in (it for it in found if it.reason not in meant_before):
        if phrase == FOR_COINS and meant:
            values = [meant.coins // scale]
        said = [phrase.said(False, *values), _correction(machine, meant, scale, "glass" in given)]
        raise UsageProblem(" ".join([*said, "If the machine is as you gave it, add --as-typed."]))


def _correction(
    machine: CasinoMachine, meant: CasinoMachine | None, scale: int, is_glass: bool
) -> str:
    """The flag that gives the likely reading."""
    if not meant:
        return "Check it against the machine."
    if meant.meters != machine.meters:
        return "If so, give --meter in dollars."
    if meant.coins == machine.coins:
        return f"If so, give --pays {','.join(str(pay // scale) for pay in meant.glass)}."
    if is_glass:
        return "If so, say so on a line of the glass, as in 'coins 5'."
    if meant.coins == 1:
        return f"If so, give --pays {','.join(str(pay * machine.coins) for pay in meant.glass)}."
    return f"If so, give --coins {meant.coins // scale}."


def echo(subject: Subject) -> None:
    """Each pay beside its hand. On standard error, so that the answer stays as scripts expect."""
    machine = subject.machine
    coins = "one coin" if machine.coins == 1 else f"{machine.coins} coins"
    lines = [f"{machine.variant.title}, for {coins if subject.has_coins else 'each coin'}:"]
    for place, category in enumerate(machine.variant.categories):
        meter = machine.meter_on(place)
        pay = money(Fraction(meter, 100)).english if meter else machine.glass[place]
        lines.append(f"  {category.words.english:24}{pay:>12}")
    if sys.stderr:
        print(*lines, sep="\n", file=sys.stderr)
