"""Signs that pays were copied wrongly from a machine's glass."""

from itertools import permutations

from proker.poker.casino import CasinoMachine
from proker.poker.hands import Pays
from proker.poker.variants import Variant
from proker.words import casino as words
from proker.words.figures import money
from proker.words.phrase import Words


def about_order(variant: Variant, pays: Pays) -> Words | None:
    """A hand that usually pays more than another, and here pays less."""
    usual, names = variant.usual_pays, [it.words for it in variant.categories]
    for higher, lower in permutations(range(len(pays)), 2):
        if usual[higher] > usual[lower] and pays[higher] < pays[lower]:
            return words.OUT_OF_ORDER, names[higher], names[lower]
    return None


def put_in_place(variant: Variant, pays: Pays) -> Pays | None:
    """If they run from the largest down, and the game's do not: each beside its likely hand."""
    if list(pays) != sorted(pays, reverse=True) or not about_order(variant, pays):
        return None
    by_size = sorted(range(len(pays)), key=lambda place: -variant.usual_pays[place])
    return tuple(pay for _, pay in sorted(zip(by_size, pays, strict=True)))


def looks_like_five_coins(pays: Pays) -> bool:
    """On any machine the least pay gives the bet back. The top one may be a meter."""
    return pays[-1] == 5 and not any(pay % 5 for pay in pays[1:])


def about_machine(machine: CasinoMachine) -> Words | None:
    if machine.glass[-1] != machine.coins:
        return words.OTHER_COINS, machine.coins
    for category, pay in zip(machine.variant.categories[1:], machine.glass[1:], strict=True):
        if pay % machine.coins:
            return words.UNEVEN, category.words
    if 0 < machine.meter < machine.glass[0] * machine.denomination:
        return words.LOW_METER, money(machine.glass[0] * machine.bet / machine.coins)
    return about_order(machine.variant, machine.glass)
