"""One form for correcting any part of a result, and for entering a past game."""

from collections.abc import Callable
from functools import partial

from lpoker.accounts.books import Books
from lpoker.accounts.past_games import at_a_past_table, is_booked_already
from lpoker.accounts.people import everyone
from lpoker.accounts.records import Correction, Entry, Record
from lpoker.accounts.season import NO_DATE
from lpoker.bidding import Bid, check_count, parse_short_bid
from lpoker.game import MOST_GAMES
from lpoker.reports.wording import game_title, receipt
from lpoker.screens.club.amending import closed_season_of, confirm_if_closed, unchanged
from lpoker.screens.club.showdown import show_result
from lpoker.screens.club.spellings import ask_newcomer
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import (
    Cancelled,
    ask_at_the_side,
    attempt,
    choose,
    confirm,
    list_choices,
)
from lpoker.screens.widgets.fields import ask_day, ask_stake, ask_steps, steps_words
from lpoker.screens.widgets.pads import BidPad, number_keys
from lpoker.screens.widgets.picking import list_players, pick_name, pick_people
from shared.errors import Refused
from shared.parsing import whole_number
from shared.screen import keys
from shared.wording import counted


def edit_game(desk: Desk, books: Books, line: int) -> None:
    _Editor(desk, books, books.results[line], line).run()


def add_past_game(desk: Desk, books: Books) -> None:
    settings = books.settings
    editor = _Editor(
        desk, books, Entry(0, 0, 0, (), (), 0, Bid(1, 2), 0, settings.stake, settings.rules)
    )
    editor.ask_all()
    editor.run()


class _Editor:
    """The players are held by name until the result is saved. Only then is it judged."""

    def __init__(self, desk: Desk, books: Books, entry: Entry, line: int | None = None) -> None:
        self._desk, self._books, self._entry, self._line = desk, books, entry, line
        self._is_new = line is None
        self._title = f"Edit: {game_title(books, entry)}" if line else "A Past Game"
        self._seated = books.names_in(line) if line else []
        self._players = [self._seated[it] for it in entry.playing] if line else list(books.names)
        self._bidder = self._seated[entry.bidder] if line else ""
        if line and self._is_in_play():  # a latecomer may have played it after all
            self._seated += books.names[len(self._seated) :]
            self._entry = entry._replace(numbers=desk.files.game.numbers_in(entry.game))

    def ask_all(self) -> None:
        self._desk.view.page(self._title)
        for ask in (
            self._ask_day,
            self._ask_players,
            self._ask_bidder,
            self._ask_bid,
            self._ask_outcome,
        ):
            ask()

    def run(self) -> None:
        desk = self._desk
        while True:
            fields = self._fields()
            desk.view.page(self._title)
            list_players(desk, self._players)
            for row, (key, (label, value, _)) in enumerate(fields.items()):
                list_choices(desk, 4 + 2 * row, {key: f"{label:12}{value}"[:30]})
            desk.view.offer([("Enter", "Save"), ("Esc", "Cancel")])
            desk.view.tell()
            if (key := desk.key()) == keys.ESCAPE:
                raise Cancelled
            with attempt(desk):
                if key == keys.ENTER:
                    return self._save()
                if key in fields:
                    fields[key][2]()

    def _fields(self) -> dict[str, tuple[str, str, Callable[[], None]]]:
        """By key: the label, the value, and what changes it."""
        entry = self._entry
        fields = {
            "1": ("Players", counted(len(self._players), "player"), self._ask_players),
            "2": ("Bidder", self._bidder.strip(), self._ask_bidder),
            "3": ("Bid", str(entry.bid), self._ask_bid),
            "4": ("Stake", self._books.money(entry.stake), self._ask_stake),
            "5": ("Date", self._day_words(), self._ask_day),
            "6": ("Sixes", "double" if entry.rules.sixes else "off", self._switch_sixes),
            "7": ("High counts", steps_words(entry.rules.steps), self._ask_steps),
        }
        if entry.deal:
            fields["8"] = ("Game", str(entry.game), self._ask_game)
        if not entry.numbers:
            fields["9"] = ("Outcome", "made" if entry.made else "failed", self._ask_outcome)
        return fields

    def _is_in_play(self) -> bool:
        table, entry = self._books.table, self._entry
        return bool(self._desk.files.saved) and (entry.table, entry.deal) == (
            table.number,
            table.deal,
        )

    def _day_words(self) -> str:
        day = self._entry.day or (self._books.day_of(self._line) if self._line else None)
        return str(day or NO_DATE)

    def _ask_day(self) -> None:
        usual = (self._entry.day, self._day_words()) if self._line or self._entry.day else None
        self._entry = self._entry._replace(day=ask_day(self._desk, "When was it played?", usual))

    def _ask_players(self) -> None:
        desk, books, entry = self._desk, self._books, self._entry
        if entry.deal:
            seats = dict.fromkeys((*books.tables[entry.table].seats, *range(len(self._seated))))
            most = len(entry.numbers or self._seated)
            names, new = [self._seated[seat] for seat in seats if seat < most], None
        else:
            names = list(dict.fromkeys((*self._players, *everyone(books))))
            new = partial(ask_newcomer, desk, books)
        self._players = pick_people(desk, "Who played this game?", names, self._players, new)

    def _ask_bidder(self) -> None:
        usual = self._players.index(self._bidder) if self._bidder in self._players else 0
        self._bidder = pick_name(self._desk, "Who made the final bid?", self._players, usual)

    def _ask_bid(self) -> None:
        def parse(text: str) -> Bid:
            return check_count(parse_short_bid(text), len(self._players))

        old, pad = self._entry, BidPad(len(self._players), top=14)
        usual = None if self._is_new and old.verdict is None else (old.bid, str(old.bid))
        bid = ask_at_the_side(
            self._desk, "The final bid: 37 is three sevens.", "Bid", parse, usual, pad
        )
        if bid != old.bid:
            verdict = None if old.numbers or not usual else old.made
            self._entry = old._replace(bid=bid, verdict=verdict)

    def _ask_stake(self) -> None:
        self._entry = self._entry._replace(
            stake=ask_stake(self._desk, self._books, self._entry.stake, "in this game")
        )

    def _switch_sixes(self) -> None:
        rules = self._entry.rules
        self._entry = self._entry._replace(rules=rules._replace(sixes=not rules.sixes))

    def _ask_steps(self) -> None:
        rules = self._entry.rules
        self._entry = self._entry._replace(
            rules=rules._replace(steps=ask_steps(self._desk, rules.steps))
        )

    def _ask_outcome(self) -> None:
        self._entry = self._entry._replace(verdict=self._verdict())

    def _verdict(self) -> bool:
        question = f"This game's numbers are not here. Was the bid of {self._entry.bid} made?"
        return choose(self._desk, question, {"Y": "It was made", "N": "It failed"}) == "Y"

    def _ask_game(self) -> None:
        entry = self._entry
        most = self._desk.files.game.games if self._is_in_play() else MOST_GAMES
        parse, usual = whole_number(1, most, "The game"), (entry.game, str(entry.game))
        explanation = "The bid is judged again, on the numbers of that game."
        game = ask_at_the_side(
            self._desk, explanation, "Game", parse, usual, number_keys(most, 14), 2
        )
        if game != entry.game:
            numbers = self._numbers_of(game)
            self._entry = entry._replace(
                game=game, numbers=numbers, verdict=None if numbers else self._verdict()
            )

    def _numbers_of(self, game: int) -> tuple[str, ...]:
        """From the deal in play, or from a result that has them for all who played."""
        if self._is_in_play():
            return self._desk.files.game.numbers_in(game)
        wanted, least = (self._entry.table, self._entry.deal, game), len(self._entry.numbers)
        found = (it.numbers for it in self._books.results.values() if it[:3] == wanted)
        return next((it[: len(self._seated)] for it in found if len(it) >= max(least, 1)), ())

    def _save(self) -> None:
        desk, known, line = self._desk, self._books, self._line
        check_count(self._entry.bid, len(self._players))
        if self._bidder not in self._players:
            raise Refused(
                f"{self._bidder.strip()} made the bid, and so must be one of the players."
            )
        entry = self._placed(known)[1]
        if line and entry._replace(numbers=()) == known.results[line]._replace(numbers=()):
            desk.view.news = "Nothing was changed."
            return
        self._confirm(entry)

        def change(books: Books) -> list[Record]:
            seating, entry = self._placed(books)
            return [*seating, Correction(unchanged(books, known, line), entry) if line else entry]

        if books := desk.files.book(change):
            line = line or len(books.lines)
            desk.view.news = desk.view.news or f"Saved. {receipt(books, line)}."
            if entry.numbers and not entry.is_struck:
                show_result(desk, books, line)
                desk.view.wait(19, 53)

    def _placed(self, books: Books) -> tuple[list[Record], Entry]:
        """The entry with its players in their places, after any records that seat them."""
        entry, seated = self._entry, self._seated
        if not set(self._players) <= set(seated):
            return at_a_past_table(books, entry, self._players, self._bidder)
        playing = tuple(map(seated.index, self._players))
        entry = entry._replace(playing=playing, bidder=seated.index(self._bidder))
        if entry.numbers:
            return [], entry.counted()
        if (
            self._line
            and entry.verdict is None
            and playing == books.results.get(self._line, entry).playing
        ):
            return [], entry  # with the total that an early ledger holds
        return [], entry._replace(total=0, verdict=entry.made)

    def _confirm(self, entry: Entry) -> None:
        desk, books, line = self._desk, self._books, self._line or len(self._books.lines) + 1
        old = books.results.get(line, entry)
        was_closed = closed_season_of(books, line, old.day)
        confirm_if_closed(desk, books, line, old.day if was_closed else entry.day)
        if self._is_new and is_booked_already(books, entry, self._players, self._bidder):
            confirm(desk, "A game just like that is booked already. Book a second one?")
        if entry.game != old.game:
            others = [it for it in books.results.values() if it[:3] == entry[:3]]
            if any(not it.is_struck for it in others):
                confirm(desk, f"Game {entry.game} has a result already. Let both count?")
            elif entry.numbers and not others:
                confirm(desk, f"Game {entry.game} has not been played. Reveal its numbers?")
