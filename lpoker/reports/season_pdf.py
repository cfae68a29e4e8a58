"""A season as designed pages, for the group."""

from lpoker.accounts.books import Books
from lpoker.accounts.season import Season
from lpoker.names import short_names
from lpoker.reports.season import RECORD_HEADINGS, record_of, scale, summary
from lpoker.reports.wording import payment_lines
from shared.printing.fonts import BLACK, BLUE, GREEN, GREY, NO_BREAK, RED, Font, Run
from shared.printing.pdf import MARGIN
from shared.printing.report import BODY, BOLD, ROOM, SMALL, Column, Report

_INKS = (BLUE, RED, GREEN, (0.85, 0.45, 0), (0.5, 0.2, 0.65), (0, 0.55, 0.65), BLACK)
_PLOT_HEIGHT, _SCALE_WIDTH, _NAMES_WIDTH = 210, 50, 95
_LABEL_HEIGHT = 10


def render(books: Books, season: Season) -> bytes:
    report = Report(f"Liars Poker: {season.title}", summary(season))
    if season.evenings:
        report.heading("Standings")
        figures = (Column(heading, 62, "right") for heading in RECORD_HEADINGS)
        report.table(
            [Column("Player", ROOM - 62 * len(RECORD_HEADINGS)), *figures],
            (
                [it.name, [_money(books, it.cents, True)], *record_of(books, it)[1:]]
                for it in season.standings
            ),
        )
        report.heading("Winnings, game by game")
        _plot(report, books, season)
        report.heading("Evenings")
        report.table(
            [Column("Date", 70), Column("Games", 45, "centre"), Column("Winnings", ROOM - 115)],
            ([it.title, str(it.games), _winnings(books, it.winnings)] for it in season.evenings),
        )
    if not season.is_closed:
        report.heading("To settle up")
        for line in payment_lines(books):
            report.paragraph(line, 0)
    return report.finish()


def _money(books: Books, cents: int, is_bold: bool = False) -> Run:
    font = BOLD if is_bold else BODY
    return books.money(cents, signed=True), font._replace(ink=RED if cents < 0 else BLACK)


def _winnings(books: Books, winnings: dict[str, int]) -> list[Run]:
    return [
        run
        for name, cents in winnings.items()
        for run in (
            (NO_BREAK.join([*name.split(), ""]), BODY),
            _money(books, cents),
            (f"{NO_BREAK * 2} ", BODY),
        )
    ]


def _plot(report: Report, books: Books, season: Season) -> None:
    page, top = report.reserve(_PLOT_HEIGHT + 34)
    top, left = top + 12, MARGIN + _SCALE_WIDTH
    right, (lowest, highest) = MARGIN + ROOM - _NAMES_WIDTH, scale(season)

    def y_of(cents: int) -> float:
        return top + _PLOT_HEIGHT * (highest - cents) / (highest - lowest)

    for cents in (lowest, 0, highest):
        page.line([(left, y_of(cents)), (right, y_of(cents))], GREY, dashed=bool(cents))
        page.text(left - 4, y_of(cents) + 3, books.money(cents, signed=True), SMALL, "right")
    page.text(left, top + _PLOT_HEIGHT + 12, season.evenings[0].title, SMALL)
    page.text(right, top + _PLOT_HEIGHT + 12, season.evenings[-1].title, SMALL, "right")
    most = _PLOT_HEIGHT // _LABEL_HEIGHT
    shown = sorted(season.standings, key=lambda it: -it.games)[:most]
    shown.sort(key=lambda it: -it.cents)
    names, label_y = short_names([it.name for it in shown], 14), top - _LABEL_HEIGHT
    for place, (standing, name) in enumerate(zip(shown, names, strict=True)):
        ink, step = _INKS[place % len(_INKS)], (right - left) / (len(standing.curve) - 1)
        points = [(left + step * at, y_of(cents)) for at, cents in enumerate(standing.curve)]
        page.line(points, ink, 1.4)
        # Each name is beside its line's end, or as near as the other names allow.
        lowest_y = top + _PLOT_HEIGHT - _LABEL_HEIGHT * (len(shown) - place - 1)
        label_y = min(max(points[-1][1], label_y + _LABEL_HEIGHT), lowest_y)
        page.line([points[-1], (right + 10, label_y)], ink, 0.3)
        page.text(right + 12, label_y + 3, name, Font(8, True, ink))
