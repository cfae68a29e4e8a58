"""Signs that pays were copied wrongly from a machine's glass. No published table shows any."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, permutations
from typing import NamedTuple

from proker.poker.casino import FULL_BET, SHORT_ROYAL, CasinoMachine, pays_for_coins
from proker.poker.categories import ANY_RANK
from proker.poker.hands import Pays
from proker.poker.variants import JACKS, Variant
from proker.words import pays as words
from proker.words.figures import money, pay
from proker.words.hands import four_of
from proker.words.phrase import Words

_METERED_FROM = 9  # a coin. A hand that pays more may have a meter, and so any number of coins.
_TOO_LOW, _TOO_HIGH = Fraction(3, 10), 4  # times the least and the most that a published table pays
_TOO_HIGH_A_METER = 10  # times what the glass pays
_BONUS_PAY = 800  # a coin. Machines keep a pay so large for the full bet.
_ALWAYS_PAID = {
    "royal flush",
    "straight flush",
    "full house",
    "flush",
    "straight",
    "three of a kind",
}


class Slip(NamedTuple):
    reason: Words
    meant: CasinoMachine | None = None  # the likely reading, if there is one


def slips(machine: CasinoMachine) -> list[Slip]:
    """The most telling first."""
    kinds = (slips_in_pays, slips_in_short_bet, _slips_in_meters)
    return [slip for kind in kinds for slip in kind(machine)]


def slips_in_pays(machine: CasinoMachine) -> Iterator[Slip]:
    variant, glass, coins = machine.variant, machine.glass, machine.coins
    if out_of_order := _about_order(variant, glass, coins):
        if not _about_order(variant, glass[::-1], coins):
            yield Slip((words.LOWEST_FIRST,), machine._replace(glass=glass[::-1]))
        elif placed := _put_in_place(variant, glass, coins):
            yield Slip((words.LARGEST_FIRST,), machine._replace(glass=placed))
        else:
            yield Slip(out_of_order)
    if (likely := _likely_coins(variant, glass, coins)) != coins:
        reason = (words.FOR_ONE_COIN,) if likely == 1 else (words.FOR_COINS, likely)
        yield Slip(reason, machine._replace(coins=likely))
    for place, (category, paid) in enumerate(zip(variant.categories, glass, strict=True)):
        least, most = _published_range(variant, place)
        if paid % coins and not _may_be_metered(variant, place):
            yield Slip((words.UNEVEN, category.words, paid, coins))
        elif paid and most and not _TOO_LOW * least <= Fraction(paid, coins) <= _TOO_HIGH * most:
            usual = variant.usual_pays[place]
            yield Slip((words.FAR_OUT, category.words, pay(Fraction(paid, coins)), usual))
    yield from _slips_in_own_game(machine)


def _slips_in_own_game(machine: CasinoMachine) -> Iterator[Slip]:
    """A player's game has no published table, but any machine has the common hands, in order."""
    variant = machine.variant
    if variant.is_built_in:
        return
    pays = {it.line: paid for it, paid in zip(variant.categories, machine.glass, strict=True)}
    common = [it for it in JACKS.categories if it.line in _ALWAYS_PAID]
    yield from (Slip((words.MISSING, it.words)) for it in common if it.line not in pays)
    fours = (it for it in variant.categories if it.alike == 4 and it.kickers == ANY_RANK)
    if unpaid := ANY_RANK.difference({variant.wild}, *(it.ranks for it in fours)):
        yield Slip((words.MISSING, four_of(unpaid)[0]))
    for higher, lower in combinations((it for it in common if it.line in pays), 2):
        if pays[higher.line] < pays[lower.line] and not higher.royal:
            yield Slip((words.OUT_OF_ORDER, higher.words, lower.words))


def slips_in_short_bet(machine: CasinoMachine) -> Iterator[Slip]:
    """A pay that is as large, for fewer than five coins, as machines give only for five."""
    variant, coins = machine.variant, machine.coins
    for place, category in enumerate(variant.categories if coins < FULL_BET else ()):
        if machine.glass[place] >= _BONUS_PAY * coins and not machine.meter_on(place):
            if category.line == "royal flush":
                glass = (*machine.glass[:place], SHORT_ROYAL * coins, *machine.glass[place + 1 :])
                yield Slip((words.SHORT_ROYAL, SHORT_ROYAL), machine._replace(glass=glass))
            else:
                yield Slip((words.SHORT_BET, category.words))


def _slips_in_meters(machine: CasinoMachine) -> Iterator[Slip]:
    if machine.meters and machine.coins < FULL_BET:
        yield Slip((words.SHORT_METER,))
    for place, cents in machine.metered.items():
        name, paid = machine.variant.categories[place].words, machine.glass[place]
        on_glass = paid * machine.denomination
        dollars, odd_cents = divmod(cents, 100)
        is_whole = not odd_cents and paid <= dollars <= _TOO_HIGH * paid
        is_odd = cents < on_glass or machine.denomination < 100
        if is_whole and is_odd and machine.denomination != 100:
            meant = machine.with_meter(place, dollars * machine.denomination)
            worth = money(Fraction(meant.meter_on(place), 100))
            yield Slip((words.METER_IN_COINS, dollars, worth), meant)
        elif cents < on_glass:
            yield Slip((words.LOW_METER, name, money(Fraction(on_glass, 100))))
        elif on_glass and cents > _TOO_HIGH_A_METER * on_glass:
            yield Slip((words.HIGH_METER, name, money(Fraction(on_glass, 100))))


def _published(variant: Variant) -> list[Pays]:
    return list(variant.tables.values()) or [variant.usual_pays]


def _published_range(variant: Variant, place: int) -> tuple[int, int]:
    """The least and the most that a hand pays a coin."""
    pays = [it[place] for it in _published(variant)]
    return min(pays), max(pays)


def _may_be_metered(variant: Variant, place: int) -> bool:
    is_common = variant.categories[place].second
    return not is_common and _published_range(variant, place)[1] >= _METERED_FROM


def _likely_coins(variant: Variant, glass: Pays, coins: int) -> int:
    """On a machine the least pay gives the bet back, and all but the meters are multiples of it."""
    least = min(filter(None, glass), default=coins)
    fixed = [paid for place, paid in enumerate(glass) if not _may_be_metered(variant, place)]
    is_lowest_paid = glass[-1] or least < coins
    return least if is_lowest_paid and not any(paid % least for paid in fixed) else coins


def _about_order(variant: Variant, pays: Pays, coins: int) -> Words | None:
    """A hand that pays less than another, unlike in any published table, and not for a meter."""
    names, published = [it.words for it in variant.categories], _published(variant)
    published = [*published, *(pays_for_coins(variant, it, 1) for it in published)]
    for higher, lower in permutations(range(len(pays)), 2):
        if pays[higher] < pays[lower] and all(it[higher] > it[lower] for it in published):
            is_as_published = pays[higher] >= coins * min(it[higher] for it in published)
            if not (is_as_published and _may_be_metered(variant, lower)):
                return words.OUT_OF_ORDER, names[higher], names[lower]
    return None


def _put_in_place(variant: Variant, pays: Pays, coins: int) -> Pays | None:
    """If they run from the largest down, and the game's do not: each beside its likely hand."""
    if list(pays) != sorted(pays, reverse=True) or not _about_order(variant, pays, coins):
        return None
    by_size = sorted(range(len(pays)), key=lambda place: -variant.usual_pays[place])
    return tuple(paid for _, paid in sorted(zip(by_size, pays, strict=True)))
