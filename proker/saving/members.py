"""Rules, machines and games as the members of JSON files, each in the oldest version that fits."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from proker.glass import glass_text, read_glass
from proker.poker import casino, machine_fields, rules
from proker.poker.casino import CasinoMachine
from proker.poker.game import HIGHEST_BET, Game, Money, OldMistake, from_cents
from proker.poker.hands import HIGHEST_PAY, Pays
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.rules import GameRules, Preferences
from proker.poker.variants import GAMES, JACKS, Variant
from shared.saving.json_file import Value

VERSION = 1
_WITH_A_GAME = 2  # other than Jacks or Better
_IN_CENTS = 3  # with a meter, a machine or many lines
NEWEST = (
    4  # with a dealt hand, a game of the player's own, or a machine of Machines.json's version 2
)
_HUGE, _MOST_OLD_MISTAKES = 10**20, 100


@lru_cache(64)
def _own_game(glass: str) -> Variant:
    """Cached, since the history names its games again for each mistake."""
    return read_glass(glass).variant


def read_variant(stored: Value) -> Variant:
    """A built-in game by its name, or a player's own from its glass."""
    if "\n" not in stored["game"].text(str):
        return GAMES[stored["game"].word(GAMES)]
    return stored["game"].text(_own_game)


def variant_member(variant: Variant) -> str:
    return variant.name if variant.is_built_in else glass_text(PayTable(variant))


def _pays(stored: Value, variant: Variant, coins: int) -> Pays:
    count = len(variant.categories)
    return tuple(pay.whole(0, HIGHEST_PAY * coins) for pay in stored.items(count, count))


def _lines(stored: Value) -> int:
    lines = stored["lines"].whole(1, max(casino.LINES))
    stored["lines"].require(lines in casino.LINES)
    return lines


def read_rules(stored: Value) -> GameRules:
    part, version = stored["rules"], stored["version"].whole(VERSION, NEWEST)
    variant = read_variant(part) if version > VERSION or "game" in part else JACKS
    most_coins = casino.MOST_COINS * casino.MOST_DENOMINATION
    coins = part["coins"].whole(1, most_coins) if version >= _IN_CENTS or "coins" in part else 1
    return GameRules(
        PayTable(variant, _pays(part["pays"], variant, coins), coins),
        risk=part["risk"].word(rules.RISKS),
        equal_card=part["equal_card"].word(rules.EQUAL_CARDS),
        hands=part["hands"].whole(0, rules.MOST_HANDS),
        credit=part["credit"].whole(0, rules.MOST_CREDIT),
    )


def rules_members(chosen: GameRules, version: int = VERSION) -> dict[str, Any]:
    table = chosen.table
    part = {"pays": table.pays, **chosen._asdict()}
    del part["table"]
    if not table.variant.is_built_in:
        version = NEWEST
    if table.coins > 1 or version >= _IN_CENTS:
        more = {"game": variant_member(table.variant), "coins": table.coins}
        return {"version": max(version, _IN_CENTS), "rules": part | more}
    if table.variant is not JACKS:
        return {"version": _WITH_A_GAME, "rules": part | {"game": table.variant.name}}
    return {"version": VERSION, "rules": part}


def read_preferences(stored: Value) -> Preferences:
    return Preferences(
        stored["computer"].flag(),
        stored["french"].flag(),
        stored["show_best"].flag(),
        stored["for_chance"].flag(),
        stored["coach"].flag(),
        stored["last_card_percent"].whole(0, 100),
        stored["eight_count"].whole(0, rules.MOST_RISKS),
        stored["view"].word(rules.VIEWS),
        stored["notation"].word(rules.NOTATIONS),
    )


def read_machine(stored: Value) -> CasinoMachine:
    variant, coins = read_variant(stored), stored["coins"].whole(1, casino.MOST_COINS)
    denomination = stored["coin_cents"].whole(1, casino.MOST_DENOMINATION)
    machine = CasinoMachine(
        stored["name"].text(machine_fields.name),
        variant,
        _pays(stored["glass"], variant, coins),
        coins,
        denomination,
        (),
        stored["cash_back_percent"].text(machine_fields.cash_back),
        _lines(stored),
        stored["deals_an_hour"].whole(1, casino.MOST_PACE),
        "super_times_pay" in stored and stored["super_times_pay"].flag(),
    )
    count = len(machine.glass)
    meters = stored["meters"].items(count, count) if "meters" in stored else [stored["meter_cents"]]
    for place, meter in enumerate(meters):
        machine = machine.with_meter(place, meter.whole(0, HIGHEST_PAY * coins * denomination))
    return machine


def is_plain_machine(machine: CasinoMachine) -> bool:
    """Whether the first version of Machines.json can hold it."""
    has_more = machine.super_times_pay or any(machine.meters[1:])
    return machine.variant.is_built_in and not has_more


def machine_members(machine: CasinoMachine) -> dict[str, object]:
    members: dict[str, object] = {
        "name": machine.name,
        "game": variant_member(machine.variant),
        "glass": machine.glass,
        "coins": machine.coins,
        "coin_cents": machine.denomination,
        "meter_cents": machine.meter_on(0),
        "cash_back_percent": f"{float(100 * machine.cash_back):g}",
        "lines": machine.lines,
        "deals_an_hour": machine.pace,
    }
    if any(machine.meters[1:]):
        members["meters"] = machine.meters
    if machine.super_times_pay:
        members["super_times_pay"] = True
    return members


def _money_reader(in_cents: bool) -> Callable[[Value, Money, Money], Money]:
    def read(stored: Value, lowest: Money, highest: Money) -> Money:
        if in_cents:
            return from_cents(stored.whole(int(100 * lowest), int(100 * highest)))
        return stored.whole(int(lowest), int(highest))

    return read


def read_game(stored: Value) -> Game:
    game = Game(read_rules(stored), stored["seed"].whole(0, _HUGE))
    version = stored["version"].whole(VERSION, NEWEST)
    in_cents = version >= _IN_CENTS
    game.is_dealt = version == NEWEST and stored["is_dealt"].flag()
    game.hold = stored["hold"].whole(0, 31) if game.is_dealt else 0
    stored["version"].require(in_cents or "lines" not in stored)
    if in_cents:
        game.lines = _lines(stored)
        game.machine = None if stored["machine"].is_null else read_machine(stored["machine"])
        stored["machine"].require(not game.machine or game.machine.table == game.table)
    money, count = _money_reader(in_cents), len(game.results)
    game.money = money(stored["money"], -game.rules.credit, _HUGE)
    ceiling = game.machine.bet if game.machine else HIGHEST_BET
    affordable = ceiling if game.is_dealt else max(game.lowest_bet, game.highest_bet)
    game.bet = money(stored["bet"], game.lowest_bet, affordable)
    game.risk_winnings = money(stored["risk_winnings"], -_HUGE, _HUGE)
    game.results = [it.whole(0, 10**9) for it in stored["results"].items(count, count)]
    game.hands_won = stored["hands_won"].whole(0, sum(game.results))
    game.graded = stored["graded"].whole(0, game.hands)
    game.graded_right = stored["graded_right"].whole(0, game.graded)
    game.old_mistakes = [
        OldMistake(
            it["hand"].text(lambda typed: parse_hand(typed, game.table.variant)),
            it["hold"].whole(0, 31),
            money(it["bet"], game.lowest_bet, game.lines * ceiling),
        )
        for it in stored["mistakes"].items(_MOST_OLD_MISTAKES)
    ]
    return game


def game_members(game: Game) -> dict[str, object]:
    version = _IN_CENTS if game.lines > 1 or game.machine else VERSION
    if game.is_dealt or (game.machine and not is_plain_machine(game.machine)):
        version = NEWEST
    members = rules_members(game.rules, version)
    unit = 1
    if members["version"] == NEWEST:
        members |= {"is_dealt": game.is_dealt, "hold": game.hold}
    if members["version"] >= _IN_CENTS:
        unit = 100
        members |= {"lines": game.lines, "machine": game.machine and machine_members(game.machine)}
    return members | {
        "seed": game.seed,
        "money": int(unit * game.money),
        "bet": int(unit * game.bet),
        "risk_winnings": int(unit * game.risk_winnings),
        "results": game.results,
        "hands_won": game.hands_won,
        "graded": game.graded,
        "graded_right": game.graded_right,
        "mistakes": [
            {"hand": " ".join(map(str, hand)), "hold": hold, "bet": int(unit * bet)}
            for hand, hold, bet in game.old_mistakes
        ],
    }
