"""Many evenings through the store and its file, beside a model that is only lists and sums."""

from collections import Counter
from datetime import datetime, timedelta
from itertools import dropwhile
from random import Random

import pytest

from lpoker.accounts.books import Impossible
from lpoker.accounts.dealing import catching_up, next_deal
from lpoker.accounts.debts import payments_due, shares_of
from lpoker.accounts.past_games import at_a_past_table
from lpoker.accounts.people import companions, everyone
from lpoker.accounts.records import (
    Closing,
    Correction,
    Entry,
    Merger,
    Named,
    Opening,
    Transfer,
    Undoing,
)
from lpoker.accounts.season import season_of
from lpoker.accounts.undoing import undoing
from lpoker.bidding import Bid
from lpoker.game import deal
from lpoker.house_rules import HouseRules
from lpoker.reports import statement
from lpoker.store import Store
from lpoker.store.formats import legacy
from shared.errors import Refused
from tests.lpoker.fixtures import GAME, books_in, enter, entry_for, join, owed, pay, seated

PEOPLE = ["Ann", "Bob", "Cy", "Dee", " Ed", "Flo", "José", "Jose", "Annie", "Cyrus"]


def nonzero(amounts):
    return {name.lower(): cents for name, cents in amounts.items() if cents}


class Club:
    """Each step is done to the store and to the model.

    An item is a result or a transfer. It names each person as they were called when they sat down
    or were booked, with that moment, so that only later mergers reach them.
    """

    def __init__(self, folder, seed):
        self.folder, self.chance, self.now = folder, Random(seed), datetime(2026, 1, 2, 19)
        self.store = Store(folder, clock=lambda: self.now)
        self.items, self.mergers, self.closings, self.moment = {}, {}, [], 0
        self.sixes, self.due = False, []
        self.begin()

    def person(self, name):
        return name.lower(), self.moment

    def called(self, person):
        name, since = person
        for old, new, when in self.mergers.values():
            name = new if name == old and when >= since else name
        return name

    def new_deal(self):
        self.now += timedelta(days=7)
        names = self.chance.sample(PEOPLE, self.chance.randint(2, 5))
        self.game = deal([self.chance.choice([it, it.upper()]) for it in names], 3, self.chance)
        self.away, self.seated = set(), list(map(self.person, names))

    def begin(self):
        self.new_deal()
        self.store.begin(self.game, "1988")

    def begin_in_1988(self):
        self.new_deal()
        for name, data in zip(("LPOKER", "LPOKERNO"), legacy.encode(self.game), strict=True):
            (self.folder / f"{name}.DBF").replace(self.folder / f"{name}.BAK")
            (self.folder / f"{name}.DBF").write_bytes(data)

    def more(self):
        self.game = self.store.deal_more(self.game, 3, self.chance).game

    def arrive_or_take_over_a_seat(self):
        if absent := [it for it in PEOPLE if it.lower() not in map(self.called, self.seated)]:
            name, seat = self.chance.choice(absent), self.chance.randrange(2 * len(self.seated))
            names = self.game.names
            if seat < len(names):
                names[seat], self.seated[seat] = name, self.person(name)
                game = self.game.renamed(names)
            else:
                game = self.game.joined_by([name], self.chance)
                self.seated.append(self.person(name))
            self.store.update(self.store.load(), game)

    def leave_or_change_the_rules(self):
        self.away ^= {self.chance.randrange(len(self.game.players))}
        self.sixes = self.chance.random() < 0.5
        away, rules = frozenset(self.away), HouseRules(sixes=self.sixes)
        self.store.book(
            lambda it: [it.table.seating._replace(away=away), it.settings._replace(rules=rules)]
        )

    def note(self, books, shares, stake, is_a_game=False, day=None):
        item = {"shares": shares, "stake": stake, "counts": True, "day": day or self.now.date()}
        self.items[len(books.lines)] = item | {"is_a_game": is_a_game, "is_dated": bool(day)}

    def note_game(self, books, players, bidder, each, stake, day=None):
        shares = Counter(dict.fromkeys(players, each))
        shares[bidder] -= each * len(players)
        self.note(books, shares, stake, True, day)

    def play(self):
        chance = self.chance
        present = {at: it for at, it in enumerate(self.game.players) if at not in self.away}
        if len(present) > 1:
            game, bidder = chance.randint(1, 3), chance.choice(list(present))
            count, digit, stake = chance.randint(1, 6), chance.randrange(10), chance.randint(1, 999)
            found = sum(it.numbers[game - 1].count(str(digit)) for it in present.values())
            each = (-1 if found >= count else 1) * (2 if self.sixes and digit == 6 else 1)
            books = enter(self.store, game, bidder, (count, digit), stake)
            self.note_game(
                books, [self.seated[at] for at in present], self.seated[bidder], each, stake
            )

    def enter_a_past_game(self):
        names, made = self.chance.sample(PEOPLE, 3), self.chance.random() < 0.5
        day = self.now.date() - timedelta(days=7 * self.chance.randrange(4) + 3)
        game = Entry(0, 0, 0, (), (), 0, Bid(3, 7), 0, 40, day=day, verdict=made)

        def change(books):
            seating, entry = at_a_past_table(books, game, names, names[1])
            return [*seating, entry]

        players = list(map(self.person, names))
        self.note_game(self.store.book(change)[0], players, players[1], -1 if made else 1, 40, day)

    def correct(self):
        if results := [line for line, item in self.items.items() if item["is_a_game"]]:
            line, stake = self.chance.choice(results), self.chance.randint(1, 999)
            counts = self.chance.random() < 0.6
            changes = {"stake": stake, "is_struck": not counts}
            self.store.book(lambda it: [Correction(line, it.results[line]._replace(**changes))])
            self.items[line] |= {"stake": stake, "counts": counts}

    def transfer(self, payer, payee, cents, kind):
        books = pay(self.store, payer, payee, cents, kind)
        record, sign = books.lines[-1].record, -1 if kind == "debt" else 1
        both = (self.seated[it] if isinstance(it, int) else self.person(it) for it in record[2:4])
        self.note(books, dict(zip(both, (sign, -sign), strict=True)), cents)
        return books

    def pay_or_write_off(self):
        if self.due:
            at = self.chance.randrange(len(self.due))
            payer, payee, whole = debt = self.due[at]
            cents = self.chance.choice([whole, self.chance.randint(1, whole)])
            books = self.transfer(payer, payee, cents, self.chance.choice(["payment", "write-off"]))
            rest = [debt._replace(cents=whole - cents)] if cents < whole else []
            assert payments_due(books) == [*self.due[:at], *rest, *self.due[at + 1 :]]

    def owe_or_pay_off_the_list(self):
        kind = self.chance.choice(["debt", "payment"])
        self.transfer(*self.chance.sample(PEOPLE, 2), self.chance.randint(1, 999), kind)

    def undo(self):
        if self.items:
            line = self.chance.choice(list(self.items))
            self.store.book(lambda books: [undoing(books, line)])
            del self.items[line]

    def merge(self):
        books = self.store.open_books()
        old, new = self.chance.sample(everyone(books), 2)
        if new not in companions(books, old):
            self.mergers[len(join(self.store, old, new).lines)] = (
                old.lower(),
                new.lower(),
                self.moment,
            )

    def undo_a_merger(self):
        if self.mergers:
            line = self.chance.choice(list(self.mergers))
            others = self.mergers
            self.mergers = {at: it for at, it in others.items() if at != line}
            if len(set(map(self.called, self.seated))) == len(self.seated):
                self.store.book(lambda books: [undoing(books, line)])
                return
            with pytest.raises(Refused, match="two seats one name"):
                self.store.book(lambda books: [undoing(books, line)])
            self.mergers = others

    def close(self):
        books = self.store.book(lambda _: [Closing(len(self.closings) + 1)])[0]
        self.closings.append((len(books.lines), self.now.date()))

    def reopen(self):
        if self.closings:
            line = self.closings.pop()[0]
            self.store.book(lambda books: [undoing(books, line)])

    def season_of(self, line, item):
        after = (item["day"] > day if item["is_dated"] else line > at for at, day in self.closings)
        return 1 + sum(after) if item["is_a_game"] else None

    def sums(self, season=None, day=None):
        totals = Counter()
        for line, item in self.items.items():
            is_wanted = season in (None, self.season_of(line, item)) and day in (None, item["day"])
            for person, share in item["shares"].items() if item["counts"] and is_wanted else ():
                totals[self.called(person)] += share * item["stake"]
        return nonzero(totals)

    def check(self, books):
        self.game, self.due = self.store.load().game, payments_due(books)
        self.moment += 1
        assert nonzero(books.balances) == self.sums()
        assert books.results.keys() | books.transfers.keys() == self.items.keys()
        for names in (books.names, self.game.names):
            assert list(map(str.lower, names)) == list(map(self.called, self.seated))
        left = Counter(books.balances)
        for payer, payee, cents in self.due:
            left.update({payer: cents, payee: -cents})
        assert not any(left.values())
        for name in everyone(books):
            lines = statement.as_json(books, name)["lines"]
            assert sum(it["cents"] for it in lines) == self.sums().get(name.lower(), 0)
        for number in range(1, len(self.closings) + 2):
            season = season_of(books, number)
            assert nonzero({it.name: it.cents for it in season.standings}) == self.sums(number)
            for evening in season.evenings:
                assert nonzero(evening.winnings) == self.sums(number, evening.day)


STEPS = {
    Club.play: 9,
    Club.pay_or_write_off: 5,
    Club.owe_or_pay_off_the_list: 2,
    Club.enter_a_past_game: 1,
    Club.correct: 2,
    Club.undo: 1,
    Club.begin: 2,
    Club.begin_in_1988: 1,
    Club.more: 1,
    Club.arrive_or_take_over_a_seat: 2,
    Club.leave_or_change_the_rules: 1,
    Club.merge: 4,
    Club.undo_a_merger: 1.5,
    Club.close: 1,
    Club.reopen: 0.5,
}


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(it, marks=pytest.mark.slow) for it in range(2, 20))]
)
def test_a_club_week_after_week(tmp_path, seed):
    club, written = Club(tmp_path, seed), []
    for step in club.chance.choices(list(STEPS), list(STEPS.values()), k=70):
        step(club)
        club.check(books := club.store.open_books())
        assert books.lines[: len(written)] == written
        # A deal that the 1988 program made is written only with the next thing that is booked.
        written = list(dropwhile(lambda line: not line.when, books.lines[::-1]))[::-1]
    club.check(reopened := books_in(tmp_path))
    assert payments_due(reopened) == payments_due(books) and reopened.settings == books.settings
    assert [line.when for line in reopened.lines] == [line.when for line in books.lines]


def test_the_lead_passes_to_the_left_of_somebody_who_has_gone(saved, tmp_path):
    store = Store(tmp_path)
    store.book(lambda it: [it.table.seating._replace(order=(2, 1, 0))])
    assert books_in(tmp_path).leader((0, 1, 2)) == 2
    assert enter(store, 1, 1, (1, 2)).leader((0, 2)) == 0


def test_books_are_left_as_they_were_by_what_comes_after():
    before = seated(GAME).after([RESULT])
    line = len(before.lines)
    before.after([Undoing(line), Closing(1), Merger("José", "Joe")])
    assert (list(before.results), before.closings) == ([line], [])
    assert before.register.balances() == {"José": 50, "  Ann Lee": -25, "007": -25}


RESULT = entry_for(seated(GAME), GAME, 1, 0, (9, 1))


@pytest.mark.parametrize(
    "record",
    [
        Opening(1, 3, 5),
        Opening(2, 0, 5),
        Transfer("payment", 1, 0, 3, 5),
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
        books = books.after([next_deal(books, deal(GAME.names, 2, Random(seed)))])
    back = books.after(catching_up(books, GAME))
    assert (back.table.deal, back.table.deals) == (1, books.table.deals)


def test_a_merger_reaches_what_was_brought_forward_and_what_was_paid():
    money = [Opening(1, "Zed", 500), Opening(1, 0, -500), Transfer("payment", 1, 0, "zed", 200)]
    assert owed(seated(GAME).after([*money, Merger("Zed", "Zoe")])) == {"José": -300, "Zoe": 300}


def test_the_odd_cents_of_a_bill_fall_on_the_buyer_first():
    assert shares_of("Cy", 1001, ["Al", "Bo", "Cy"]) == [("Al", "Cy", 334), ("Bo", "Cy", 333)]
    assert shares_of("Cy", 101, ["Al", "Bo"]) == [("Al", "Cy", 51), ("Bo", "Cy", 50)]
