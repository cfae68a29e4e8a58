"""Many evenings through the store and its file, beside a model that is only lists and sums."""

from collections import Counter
from datetime import datetime, timedelta
from itertools import dropwhile
from random import Random

import pytest

from lpoker.accounts.books import Impossible
from lpoker.accounts.debts import all_debts, debt_paid_by
from lpoker.accounts.people import have_met
from lpoker.accounts.records import (
    BroughtForward,
    Closing,
    Correction,
    Merger,
    Named,
    Opening,
    Payment,
    Undoing,
)
from lpoker.accounts.season import season_of
from lpoker.game import deal
from lpoker.house_rules import HouseRules
from lpoker.store import Store
from lpoker.store.formats import legacy
from tests.lpoker.fixtures import GAME, books_in, enter, entry_for, pay, seated

PEOPLE = ["Ann", "Bob", "Cy", "Dee", " Ed", "Flo", "José", "Jose", "Annie", "Cyrus"]


def nonzero(amounts):
    return {name.lower(): cents for name, cents in amounts.items() if cents}


class Club:
    """Each step is done to the store and to the model. An item is a result or a payment."""

    def __init__(self, folder, seed):
        self.folder, self.chance, self.now = folder, Random(seed), datetime(2026, 1, 2, 19)
        self.store = Store(folder, clock=lambda: self.now)
        self.items, self.season, self.table = {}, 1, 0
        self.begin(carry=False)

    def new_deal(self, carry):
        self.now += timedelta(days=7)
        names = self.chance.sample(PEOPLE, self.chance.randint(2, 5))
        self.game = deal([self.chance.choice([it, it.upper()]) for it in names], 3, self.chance)
        self.away, self.sixes, self.table = set(), False, self.table + 1
        for item in self.items.values():
            item["is_here"] &= carry

    def begin(self, carry=None):
        carry = self.chance.random() < 0.5 if carry is None else carry
        self.new_deal(carry)
        self.store.begin(self.game, "1988", carry)

    def begin_in_1988(self):
        self.new_deal(carry=False)
        for name, data in zip(("LPOKER", "LPOKERNO"), legacy.encode(self.game), strict=True):
            (self.folder / f"{name}.DBF").replace(self.folder / f"{name}.BAK")
            (self.folder / f"{name}.DBF").write_bytes(data)

    def more(self):
        self.game = self.store.deal_more(self.game, 3, self.chance).game

    def arrive(self):
        if absent := [it for it in PEOPLE if it.lower() not in map(str.lower, self.game.names)]:
            self.game = self.game.joined_by([self.chance.choice(absent)], self.chance)
            self.store.update(self.store.load(), self.game)

    def leave_or_change_the_rules(self):
        self.away ^= {self.chance.randrange(len(self.game.players))}
        self.sixes = self.chance.random() < 0.5
        changes = {"away": frozenset(self.away), "rules": HouseRules(sixes=self.sixes)}
        self.store.book(lambda books: [books.table.seating._replace(**changes)])

    def note(self, books, shares, stake, season):
        self.items[len(books.lines)] = {
            "shares": shares,
            "stake": stake,
            "season": season,
            "counts": True,
            "is_here": True,
            "day": self.now.date(),
        }

    def play(self):
        chance = self.chance
        present = {at: it for at, it in enumerate(self.game.players) if at not in self.away}
        if len(present) > 1:
            game, bidder = chance.randint(1, 3), chance.choice(list(present))
            count, digit, stake = chance.randint(1, 6), chance.randrange(10), chance.randint(1, 999)
            found = sum(it.numbers[game - 1].count(str(digit)) for it in present.values())
            each = (-1 if found >= count else 1) * (2 if self.sixes and digit == 6 else 1)
            shares = Counter({it.name.lower(): each for it in present.values()})
            shares[present[bidder].name.lower()] -= each * len(present)
            self.note(
                enter(self.store, game, bidder, (count, digit), stake), shares, stake, self.season
            )

    def correct(self):
        if results := [line for line, item in self.items.items() if item["season"]]:
            line, stake = self.chance.choice(results), self.chance.randint(1, 999)
            counts = self.chance.random() < 0.6
            changes = {"stake": stake, "is_struck": not counts}
            self.store.book(lambda it: [Correction(line, it.results[line]._replace(**changes))])
            self.items[line] |= {"stake": stake, "counts": counts}

    def pay(self):
        books = self.store.open_books()[0]
        if debts := all_debts(books):
            payer, payee, owed, _ = self.chance.choice(debts)
            cents = self.chance.choice([owed, self.chance.randint(1, owed)])
            is_here = not debt_paid_by(books, payer, payee, cents).is_left_behind
            books = pay(self.store, payer, payee, cents)
            self.note(books, Counter({payer.lower(): 1, payee.lower(): -1}), cents, None)
            self.items[len(books.lines)]["is_here"] = is_here

    def undo(self):
        if self.items:
            line = self.chance.choice(list(self.items))
            self.store.book(lambda _: [Undoing(line)])
            del self.items[line]

    def carry_the_earlier_debts(self):
        self.store.book(lambda books: [BroughtForward(books.table.number)])
        for item in self.items.values():
            item["is_here"] = True

    def merge(self):
        books = self.store.open_books()[0]
        old, new = self.chance.sample(sorted(books.spellings.values()), 2)
        if not have_met(books, old, new):
            self.store.merge(old, new)
            self.game = self.game.renamed(
                [new if it.lower() == old.lower() else it for it in self.game.names]
            )
            for item in self.items.values():
                item["shares"][new.lower()] += item["shares"].pop(old.lower(), 0)

    def close(self):
        self.store.book(lambda _: [Closing(self.season)])
        self.season += 1

    def sums(self, **wanted):
        totals = Counter()
        for item in self.items.values():
            if item["counts"] and wanted.items() <= item.items():
                totals.update({name: it * item["stake"] for name, it in item["shares"].items()})
        return nonzero(totals)

    def check(self, books):
        assert nonzero(books.balances) == self.sums(is_here=True)
        assert nonzero(books.left_behind) == self.sums(is_here=False)
        assert sum(books.balances.values()) == sum(books.left_behind.values()) == 0
        assert books.results.keys() | books.payments.keys() == self.items.keys()
        assert list(books.table.names) == self.game.names == self.store.load().game.names
        left = Counter(books.balances)
        left.update(books.left_behind)
        for payer, payee, cents, _ in all_debts(books):
            left.update({payer: cents, payee: -cents})
        assert not any(left.values())
        for number in range(1, self.season + 1):
            season = season_of(books, number)
            assert nonzero({it.name: it.cents for it in season.standings}) == self.sums(
                season=number
            )
            for evening in season.evenings:
                assert nonzero(evening.winnings) == self.sums(season=number, day=evening.day)
                assert sum(evening.winnings.values()) == 0


STEPS = {
    Club.play: 9,
    Club.pay: 3,
    Club.correct: 2,
    Club.begin: 2,
    Club.merge: 3,
    Club.close: 0.5,
    Club.begin_in_1988: 1,
    Club.more: 1,
    Club.arrive: 1,
    Club.leave_or_change_the_rules: 1,
    Club.undo: 1,
    Club.carry_the_earlier_debts: 0.5,
}


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(it, marks=pytest.mark.slow) for it in range(2, 20))]
)
def test_a_club_week_after_week(tmp_path, seed):
    club, written = Club(tmp_path, seed), []
    for step in club.chance.choices(list(STEPS), list(STEPS.values()), k=70):
        step(club)
        club.check(books := club.store.open_books()[0])
        assert books.lines[: len(written)] == written
        # A deal that the 1988 program made is written only with the next thing that is booked.
        written = list(dropwhile(lambda line: not line.when, books.lines[::-1]))[::-1]
    club.check(reopened := books_in(tmp_path))
    assert [line.when for line in reopened.lines] == [line.when for line in books.lines]


def test_the_lead_passes_to_the_left_of_somebody_who_has_gone(saved, tmp_path):
    store = Store(tmp_path)
    store.book(lambda it: [it.table.seating._replace(order=(2, 1, 0))])
    assert books_in(tmp_path).leader((0, 1, 2)) == 2
    assert enter(store, 1, 1, (1, 2)).leader((0, 2)) == 0


def test_edit_moves_a_places_results_and_payments_but_not_its_past(saved, tmp_path):
    store = Store(tmp_path)
    enter(store, 1, 0, (9, 1))
    store.begin(game := deal(GAME.names, 2, Random(1)), "1988", carry=True)
    pay(store, "007", "José", 5)  # for last week, before a game is played
    enter(store, 1, 1, (24, 1), 100)
    pay(store, "  Ann Lee", "José", 200)
    store.update(store.load(), game.renamed(["José", "Bea", "Cal"]))
    assert books_in(tmp_path).balances == {
        "José": -55,
        "Bea": 0,
        "Cal": 100,
        "  Ann Lee": -25,
        "007": -20,
    }


def test_books_are_left_as_they_were_by_what_comes_after(saved, tmp_path):
    store = Store(tmp_path)
    before = enter(store, 1, 0, (9, 1))
    pay(store, "007", "José", 5)
    store.book(lambda books: [Undoing(books.at_this_table[0]), Closing(1)])
    assert (len(before.lines), len(before.results), before.payments, before.closings) == (
        5,
        1,
        {},
        [],
    )
    assert before.balances["José"] == 50


RESULT = entry_for(seated(GAME), GAME, 1, 0, (9, 1))


@pytest.mark.parametrize(
    "record",
    [
        Opening(1, 3, 5),
        Opening(2, "Zed", 5),
        Payment(1, 0, 3, 5),
        Named(1, 4, "Zed"),
        RESULT._replace(playing=(0, 3), numbers=()),
        RESULT._replace(numbers=(*RESULT.numbers, "12345678")),
    ],
)
def test_a_record_of_a_place_that_is_not_there_is_impossible(record):
    with pytest.raises(Impossible):
        seated(GAME).after([record])


def test_going_back_to_an_earlier_deal_neither_loses_a_deal_nor_adds_one():
    books = seated(GAME)
    for seed in (1, 2):
        assert books.table.label(1, 4) == ("4" if seed == 1 else "1/4")
        books = books.after([books.next_deal(deal(GAME.names, 2, Random(seed)))])
    back = books.after(books.catching_up_with(GAME))
    assert (back.table.deal, back.table.deals) == (1, books.table.deals)


def test_a_merger_reaches_what_was_carried_over_and_what_was_paid():
    money = [Opening(1, "Zed", 500), Opening(1, 0, -500), Payment(1, 0, "zed", 200)]
    books = seated(GAME).after([*money, Merger("Zed", "Zoe")])
    assert nonzero(books.balances) == {"josé": -300, "zoe": 300}
