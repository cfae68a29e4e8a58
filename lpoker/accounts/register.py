"""Whose each account is, and what is in it.

Each seat at each table has an account of its own, and so does each name in a transfer. A person
is a name, in any letter case, and their balance is the sum of their accounts. So a change of name
moves no money.
"""

from collections import Counter


class Register:
    def __init__(self) -> None:
        self.cents: list[int] = []  # by account
        self._owners: list[str] = []  # in lower case, as are the keys below
        self._held: Counter[str] = Counter()
        self._spellings: dict[str, str] = {}
        self._former_owners: dict[int, tuple[str, ...]] = {}  # names that were joined to another

    def copy(self) -> "Register":
        register = Register()
        vars(register).update((name, part.copy()) for name, part in vars(self).items())
        return register

    def name_of(self, account: int) -> str:
        return self._spellings[self._owners[account]]

    def was_called(self, account: int, name: str) -> bool:
        """Whether that is its owner's name, or one that has been joined to theirs."""
        owner = self._owners[account]
        joined = (old for at, old in self._former_owners.items() if self._owners[at] == owner)
        return name.lower() == owner or any(name.lower() in names for names in joined)

    def open(self, name: str) -> int:
        """A new account for this person."""
        self._owners.append(self._hold(name))
        self.cents.append(0)
        return len(self.cents) - 1

    def rename(self, account: int, name: str) -> None:
        """Give the account to that name. If it is the same name, that is its spelling now."""
        if self._owners[account] == name.lower():
            self._spellings[name.lower()] = name
        self._held[self._owners[account]] -= 1
        self._owners[account] = self._hold(name)

    def merge(self, old: str, new: str) -> None:
        old = old.lower()
        for account in [at for at, owner in enumerate(self._owners) if owner == old]:
            self._former_owners[account] = (*self._former_owners.get(account, ()), old)
            self.rename(account, new)

    def balances(self) -> dict[str, int]:
        """By name, in the order in which the people first came."""
        totals: dict[str, int] = {}
        for owner, cents in zip(self._owners, self.cents, strict=True):
            totals[owner] = totals.get(owner, 0) + cents
        return {self._spellings[owner]: cents for owner, cents in totals.items()}

    def _hold(self, name: str) -> str:
        owner = name.lower()
        if not self._held[owner]:
            self._spellings[owner] = name
        self._held[owner] += 1
        return owner
