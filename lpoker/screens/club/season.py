"""The season on screen: the standings over a plot, or the evenings."""

from lpoker import sheets
from lpoker.accounts.books import Books
from lpoker.accounts.people import merger, regulars
from lpoker.accounts.season import Season, closing, current_season, season_of
from lpoker.accounts.season_report import RECORD_HEADINGS, record_of, summary
from lpoker.screens.club.ledger import (
    AMENDING_KEYS,
    amend,
    draw_amounts,
    draw_results,
    results_list,
)
from lpoker.screens.club.plot import Plot
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import Cancelled, confirm
from lpoker.screens.widgets.listing import Listing, is_move
from lpoker.screens.widgets.picking import pick_name
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.key_bar import draw_keys

_KEYS = [("P", "Print"), ("D", "PDF"), ("J", "Join names"), ("C", "Close season"), ("Esc", "Menu")]
_STANDING = "{:25}{:>12}{:>10}{:>7}{:>5}{:>5}{:>12}".format
_MOST_STANDINGS = 8
_TURNS = {keys.LEFT: -1, keys.RIGHT: 1}


def show_season(desk: Desk) -> None:
    books, desk.view.news = desk.files.books()
    view = _View(desk, books, current_season(books))
    while (key := view.key()) != keys.ESCAPE:
        number = view.season.number
        try:
            if key in _TURNS:
                number = max(1, min(number + _TURNS[key], current_season(books)))
            elif key == "C" and _close(desk, books, view.season):
                number += 1
            else:
                _obey(desk, books, view, key)
        except Refused as refusal:
            desk.view.news = str(refusal)
        except Cancelled:
            pass
        books = desk.files.books()[0]
        view.turn_to(books, min(number, current_season(books)))


class _View:
    def __init__(self, desk: Desk, books: Books, number: int) -> None:
        self._desk, self.has_evenings, self._page = desk, False, 0
        self.evenings = Listing(desk, Area(4, 3, 20, 36))
        self._standings = Listing(desk, Area(4, 3, _MOST_STANDINGS, 76))
        self.turn_to(books, number)
        self.evenings.index = len(self.season.evenings) - 1

    def turn_to(self, books: Books, number: int) -> None:
        self.season = season_of(books, number)
        self._plot = Plot(self.season) if self.season.evenings else None

    def key(self) -> str:
        """The first key that does more than change the view."""
        while True:
            self._draw()
            key = (self.evenings if self.has_evenings else self._standings).key()
            if key == keys.TAB:
                self.has_evenings = not self.has_evenings
            elif key == "M":
                self._page += 1
            elif not is_move(key):
                return key

    def _draw(self) -> None:
        desk, season = self._desk, self.season
        desk.view.frame(f"{season.title}: {summary(season)}")
        turns = [("←", "Earlier")] * (season.number > 1) + [("→", "Later")] * season.is_closed
        if not self._plot:
            desk.console.centre(12, "Each game that is refereed shows here.", TEXT)
        elif self.has_evenings:
            self._draw_evenings()
            turns.insert(0, ("Enter", "Its games"))
        else:
            self._draw_standings(self._plot)
        draw_keys(desk.console, 2, 3, turns, PROMPT, PANEL)
        desk.view.offer([("Tab", "Standings" if self.has_evenings else "Evenings"), *_KEYS])
        desk.view.tell()

    def _draw_standings(self, plot: Plot) -> None:
        console, standings = self._desk.console, self.season.standings
        console.write(3, 3, _STANDING("NAME ".ljust(25, "-"), *RECORD_HEADINGS).upper(), TEXT)
        self._standings.show(
            len(standings), lambda at: _STANDING(standings[at].name, *record_of(standings[at]))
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
        self.evenings.show(len(evenings), word)
        draw_amounts(self._desk, "WON", evenings[self.evenings.index].winnings, self._page, 44)


def _obey(desk: Desk, books: Books, view: _View, key: str) -> None:
    if key == "P":
        desk.view.news = sheets.print_season(desk.options, view.season, books)
    elif key == "D":
        target = desk.folder / f"SEASON{view.season.number}.PDF"
        desk.view.news = sheets.save_season(desk.options, target, view.season, books)
    elif key == "J":
        _join(desk, books)
    elif key == keys.ENTER and view.has_evenings and view.season.evenings:
        _show_evening(desk, books, view.season, view.evenings.index)


def _close(desk: Desk, books: Books, season: Season) -> bool:
    if season.is_closed:
        raise Refused(f"Season {season.number} is closed already.")
    closing(books)
    question = f"Close season {season.number}, keeping it and every debt, and start the next"
    return confirm(desk, question) and bool(desk.files.book(lambda now: [closing(now)]))


def _join(desk: Desk, books: Books) -> None:
    names = regulars(books)
    if len(names) < 2:
        raise Refused("There are not two names to join.")
    desk.view.frame("Join Two Spellings of One Player's Name")
    old = names.pop(pick_name(desk, "Which spelling is wrong?", names))
    new = names[pick_name(desk, f"Who is {old.strip()} really?", names)]
    merger(books, old, new)
    if confirm(desk, f"Give all of {old.strip()}'s to {new.strip()}, for good"):
        desk.files.merge(old, new)


def _show_evening(desk: Desk, books: Books, season: Season, place: int) -> None:
    evening, page = season.evenings[place], 0
    results = results_list(desk, evening.lines)
    while True:
        desk.view.frame(f"An Evening: {evening.title}")
        draw_amounts(desk, "WON", evening.winnings, page)
        draw_results(desk, books, evening.lines, results)
        desk.view.offer([*AMENDING_KEYS, ("Esc", "Back")])
        desk.view.tell()
        if (key := results.key()) == keys.ESCAPE:
            return
        page += key == "M"
        if not is_move(key):
            amend(desk, books, evening.lines[results.index], key)
            books = desk.files.books()[0]
            now = season_of(books, season.number).evenings
            lines = [line for line in evening.lines if line in books.results]
            if not lines:
                return
            emptied = evening._replace(lines=lines, winnings={})  # every game is struck out
            evening = next((it for it in now if lines[0] in it.lines), emptied)
