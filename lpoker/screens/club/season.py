"""The season on screen: the standings over a plot, or the evenings."""

from lpoker.accounts.books import Books
from lpoker.accounts.season import Evening, Season, closing, current_season, season_of
from lpoker.reports import evening as evening_report
from lpoker.reports.season import RECORD_HEADINGS, record_of, summary
from lpoker.reports.season_document import season_document
from lpoker.screens.club.amending import undo
from lpoker.screens.club.plot import Plot
from lpoker.screens.club.results import (
    AMENDING_KEYS,
    amend,
    draw_amounts,
    draw_results,
    results_list,
)
from lpoker.screens.club.sharing import PRINT_HINT, share
from lpoker.screens.desk import Desk
from lpoker.screens.view import TEXT
from lpoker.screens.widgets.asking import attempt, confirm
from lpoker.screens.widgets.listing import Listing, is_move
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area

_STANDING = "{:25}{:>12}{:>10}{:>7}{:>5}{:>5}{:>12}".format
_MOST_STANDINGS = 8
_TURNS = {keys.LEFT: -1, keys.RIGHT: 1}


def show_season(desk: Desk) -> None:
    books = desk.files.books()
    view = _View(desk, books, current_season(books))
    while (key := view.key()) != keys.ESCAPE:
        number = view.season.number
        with attempt(desk):
            if key in _TURNS:
                number = _turned(books, number + _TURNS[key])
            elif key == "Z" and _close(desk, books, view.season):
                desk.view.news = desk.view.news or f"Season {number} is closed. U undoes that."
                number += 1
            else:
                _obey(desk, books, view, key)
        books = desk.files.books()
        view.turn_to(books, min(number, current_season(books)))


def _turned(books: Books, number: int) -> int:
    if not 1 <= number <= current_season(books):
        raise Refused(f"There is no {'earlier' if number < 1 else 'later'} season.")
    return number


class _View:
    def __init__(self, desk: Desk, books: Books, number: int) -> None:
        self._desk, self._has_evenings, self._page = desk, False, 0
        self._evenings = Listing(desk, Area(4, 3, 20, 36))
        self._standings = Listing(desk, Area(4, 3, _MOST_STANDINGS, 76))
        self.turn_to(books, number)
        self._evenings.index = len(self.season.evenings) - 1

    @property
    def evening(self) -> Evening | None:
        """The one under the bar, while the evenings are shown."""
        evenings = self.season.evenings
        return evenings[self._evenings.index] if self._has_evenings and evenings else None

    def turn_to(self, books: Books, number: int) -> None:
        self._books, self.season = books, season_of(books, number)
        self._plot = Plot(self.season, books.settings.sign) if self.season.evenings else None

    def key(self) -> str:
        """The first key that does more than change the view."""
        while True:
            self._draw()
            key = (self._evenings if self._has_evenings else self._standings).key()
            if key == keys.TAB:
                self._has_evenings = not self._has_evenings
            elif key == keys.SPACE:
                self._page += 1
            elif not is_move(key):
                return key

    def _draw(self) -> None:
        desk, season = self._desk, self.season
        desk.view.page(f"{season.title}: {summary(season)}")
        if not self._plot:
            desk.console.centre(12, "Each game that is booked shows here.", TEXT)
        elif self._has_evenings:
            self._draw_evenings()
        else:
            self._draw_standings(self._plot)
        if self._has_evenings:
            hints = [("Tab", "Next: standings"), ("Enter", "Its games"), ("P", "Print its summary")]
        else:
            ending = ("U", "Undo close") if season.is_closed else ("Z", "Close it")
            hints = [
                ("Tab", "Next: evenings"),
                ("←", "Earlier"),
                ("→", "Later"),
                PRINT_HINT,
                ending,
            ]
        desk.view.offer([*hints, ("Esc", "Menu")])
        desk.view.tell()

    def _draw_standings(self, plot: Plot) -> None:
        console, standings = self._desk.console, self.season.standings
        console.write(3, 3, _STANDING("NAME ".ljust(25, "-"), *RECORD_HEADINGS).upper(), TEXT)
        self._standings.show(
            len(standings),
            lambda at: _STANDING(standings[at].name, *record_of(self._books, standings[at])),
        )
        top = 5 + min(len(standings), _MOST_STANDINGS)
        plot.draw(console, Area(top, 12, 23 - top, 67), self._standings.index)

    def _draw_evenings(self) -> None:
        evenings = self.season.evenings

        def word(place: int) -> str:
            evening = evenings[place]
            most = max(evening.winnings.values())
            best = ", ".join(name.strip() for name, it in evening.winnings.items() if it == most)
            fitted = best if len(best) <= 18 else f"{best[:15]}..."
            return f"{evening.title:11}{evening.games:5}  {fitted}"

        self._desk.console.write(3, 3, f"{'DATE ':-<10} GAMES  {'WON MOST ':-<18}", TEXT)
        self._evenings.show(len(evenings), word)
        winnings = evenings[self._evenings.index].winnings
        draw_amounts(self._desk, self._books, "WON", winnings, self._page, 44)


def _obey(desk: Desk, books: Books, view: _View, key: str) -> None:
    season, evening = view.season, view.evening
    if key == "P":
        share(
            desk,
            evening_report.as_document(books, evening)
            if evening
            else season_document(books, season),
        )
    elif key == "U" and books.closings:
        undo(desk, books, books.closings[season.number - 1 if season.is_closed else -1])
    elif key == keys.ENTER and evening:
        _show_evening(desk, books, season.number, evening)


def _close(desk: Desk, books: Books, season: Season) -> bool:
    if season.is_closed:
        raise Refused(f"Season {season.number} is closed already.")
    closing(books)
    confirm(desk, f"Close season {season.number}, keeping it and every debt, and start the next?")
    return bool(desk.files.book(lambda now: [closing(now)]))


def _show_evening(desk: Desk, books: Books, season: int, evening: Evening) -> None:
    results, page = results_list(desk, evening.lines), 0
    while True:
        desk.view.page(f"An Evening: {evening.title}")
        draw_amounts(desk, books, "WON", evening.winnings, page)
        draw_results(desk, books, evening.lines, results)
        desk.view.offer([*AMENDING_KEYS, PRINT_HINT, ("Esc", "Back")])
        desk.view.tell()
        if (key := results.key()) == keys.ESCAPE:
            return
        if key == keys.SPACE:
            page += 1
        elif not is_move(key):
            with attempt(desk):
                if key == "P":
                    share(desk, evening_report.as_document(books, evening))
                amend(desk, books, evening.lines[results.index], key)
            books = desk.files.books()
            if not (found := _as_it_is_now(books, season, evening)):
                return
            evening = found


def _as_it_is_now(books: Books, season: int, old: Evening) -> Evening | None:
    """With no winnings if all its games are struck out, and None if they have all gone."""
    for evening in season_of(books, season).evenings:
        if evening.day == old.day and not set(evening.lines).isdisjoint(old.lines):
            return evening
    struck = [it for it in old.lines if it in books.results and books.results[it].is_struck]
    return old._replace(lines=struck, games=0, winnings={}) if struck else None
