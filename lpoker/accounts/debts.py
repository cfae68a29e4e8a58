"""Who should pay whom, and the records of money that changes hands outside the games."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from lpoker.accounts.books import Balances, Books
from lpoker.accounts.dealing import has_entries
from lpoker.accounts.records import NO_TABLE, NOTE_WIDTH, Transfer, TransferKind, Who
from lpoker.accounts.settle import settle
from shared.errors import Refused

_Due = dict[tuple[str, str], int]  # by payer and payee


class Debt(NamedTuple):
    payer: str
    payee: str
    cents: int


def payments_due(books: Books) -> list[Debt]:
    """The shortest list as of the last game or new debt, less what has been paid on it since.

    So a list that was sent round stays true. Only a payment that is not on it makes a new one.
    """
    debts = (line for line, it in books.transfers.items() if it.kind == "debt")
    drawn_up = max((*books.last_changed.values(), *debts, *books.openings), default=0)
    since = [
        (*books.names_in(line), it.cents) for line, it in books.transfers.items() if line > drawn_up
    ]
    balances, made = books.register.balances(), list[Debt]()
    for payer, payee, cents in map(Debt._make, reversed(since)):
        if balances[payer] > 0 or balances[payee] < 0:  # it cannot have been on a list
            break
        balances[payer] -= cents
        balances[payee] += cents
        made.append(Debt(payer, payee, cents))
    due = _shortest(balances)
    for payer, payee, cents in reversed(made):
        balances[payer] += cents
        balances[payee] -= cents
        if due.get((payer, payee), 0) >= cents:
            due[payer, payee] -= cents
        else:
            due = _shortest(balances)
    return [Debt(*pair, cents) for pair, cents in due.items() if cents]


def _shortest(balances: Balances) -> _Due:
    names = list(balances)
    return {(names[it.payer], names[it.payee]): it.cents for it in settle((*balances.values(),))}


def excess_in(books: Books, debt: Debt) -> str:
    """Why this is more than is owed, if it is."""
    payer, payee, cents = debt
    owes, is_owed = -books.balances.get(payer, 0), books.balances.get(payee, 0)
    if cents > owes:
        return f"{payer.strip()} owes {f'only {books.money(owes)}' if owes > 0 else 'nothing'}"
    if cents > is_owed:
        amount = f"only {books.money(is_owed)}" if is_owed > 0 else "nothing"
        return f"{payee.strip()} is owed {amount}"
    return ""


def transfer(
    books: Books, kind: TransferKind, debt: Debt, day: date | None = None, note: str = ""
) -> Transfer:
    def who(name: str) -> Who:
        """What pays for a seat's results goes with them, if they prove to be another's."""
        if name in books.names and kind != "debt":
            place = books.names.index(name)
            if has_entries(books, {books.table.accounts[place]}):
                return place
        return name

    if debt.payer.lower() == debt.payee.lower():
        raise Refused(f"{debt.payer.strip()} cannot be both the payer and the one who is paid.")
    payer, payee = who(debt.payer), who(debt.payee)
    table = books.table.number if isinstance(payer, int) or isinstance(payee, int) else NO_TABLE
    return Transfer(kind, table, payer, payee, debt.cents, day, note)


def shares_of(payee: str, cents: int, people: Sequence[str]) -> list[Debt]:
    """What each owes for a bill that the payee paid for them all. The odd cents fall on the payee
    first, and then on the others in their order."""
    each, odd = divmod(cents, len(people))
    in_order = sorted(people, key=lambda name: name != payee)
    debts = (Debt(name, payee, each + 1 if at < odd else each) for at, name in enumerate(in_order))
    if shares := [debt for debt in debts if debt.payer != payee and debt.cents]:
        return shares
    raise Refused(f"Nobody but {payee.strip()} has a share of that bill.")


def bill_note(books: Books, note: str, cents: int) -> str:
    """What a share says of its bill. The host's own words come first, if there is no room."""
    whole = ", ".join(filter(None, (note, f"share of {books.money(cents)}")))
    return whole if len(whole) <= NOTE_WIDTH else note


def is_redrawn(before: Books, after: Books) -> bool:
    """Whether a list of payments that was sent round is now wrong by more than what was paid."""
    old = {debt[:2]: debt.cents for debt in payments_due(before)}
    return bool(old) and any(it.cents > old.get(it[:2], 0) for it in payments_due(after))
