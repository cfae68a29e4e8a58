"""Who should pay whom, and the record of it when they do."""

from collections.abc import Sequence
from typing import NamedTuple

from lpoker.accounts.books import Balances, Books
from lpoker.accounts.records import Payment, Who
from shared.errors import Refused
from shared.money import dollars, parse_cents

MOST_PAYMENT = 10**11


class Transfer(NamedTuple):
    payer: int
    payee: int
    cents: int


class Debt(NamedTuple):
    payer: str
    payee: str
    cents: int
    is_left_behind: bool = False


def settle(balance: Sequence[int]) -> list[Transfer]:
    """Fewer payments than there are players: debts that match first, then the largest."""
    left, payments = list(balance), []
    while any(left):
        amounts = set(left)
        exact = next((owed for owed in left if owed > 0 and -owed in amounts), None)
        payer, payee = left.index(-exact if exact else min(left)), left.index(exact or max(left))
        cents = min(-left[payer], left[payee])
        left[payer] += cents
        left[payee] -= cents
        payments.append(Transfer(payer, payee, cents))
    return payments


def debts_in(balances: Balances, is_left_behind: bool = False) -> list[Debt]:
    names, transfers = list(balances), settle(list(balances.values()))
    return [Debt(names[it.payer], names[it.payee], it.cents, is_left_behind) for it in transfers]


def all_debts(books: Books) -> list[Debt]:
    return debts_in(books.balances) + debts_in(books.left_behind, is_left_behind=True)


def debt_paid_by(books: Books, payer: str, payee: str, cents: int) -> Debt:
    """It is this table's, unless the money fits a debt that was left behind better."""

    def covered(balances: Balances) -> int:
        return max(0, min(cents, -balances.get(payer, 0), balances.get(payee, 0)))

    if payer == payee:
        raise Refused(f"{payer.strip()} cannot be both the payer and the one who is paid.")
    return Debt(payer, payee, cents, covered(books.left_behind) > covered(books.balances))


def payment_of(books: Books, debt: Debt) -> Payment:
    table = books.table
    if debt.is_left_behind:
        earlier = [it for it in books.tables.values() if it.account != table.account]
        theirs = [it for it in earlier if it.place_of(debt.payer) is not None]
        return Payment((theirs or earlier)[-1].number, debt.payer, debt.payee, debt.cents)

    def who(name: str) -> Who:
        """Results go with the place when EDIT changes its name, and so must what pays for them."""
        place = table.place_of(name)
        has_played = any(place in books.results[line].playing for line in books.at_this_table)
        return place if place is not None and has_played else name

    return Payment(table.number, who(debt.payer), who(debt.payee), debt.cents)


def parse_payment(text: str) -> int:
    if not 0 < (cents := parse_cents(text)) <= MOST_PAYMENT:
        raise Refused(f"A payment must be from a cent to {dollars(MOST_PAYMENT)}.")
    return cents
