"""A season in words and figures: for paper, for spreadsheets and for other programs."""

from collections.abc import Iterator

from lpoker.accounts.books import Books
from lpoker.accounts.season import Season, Standing
from lpoker.names import alphabetical
from lpoker.reports.spreadsheet import Amount, name_headings, text_cell
from shared.wording import counted

RECORD_HEADINGS = ("Won", "Evenings", "Games", "Bids", "Made", "As bidder")
_FACTS = ("date", "table", "deal", "game", "bidder", "count", "digit", "found", "stake")


def record_of(books: Books, standing: Standing) -> tuple[str, ...]:
    counts = standing.evenings, standing.games, standing.bids, standing.made
    won, as_bidder = (books.money(it, signed=True) for it in (standing.cents, standing.as_bidder))
    return won, *map(str, counts), as_bidder


def summary(season: Season) -> str:
    if not season.evenings:
        return "No results yet."
    days = dict.fromkeys(evening.title for evening in (season.evenings[0], season.evenings[-1]))
    games = counted(sum(evening.games for evening in season.evenings), "game")
    return f"{counted(len(season.evenings), 'evening')}, {games}, {' to '.join(days)}"


def lines(books: Books, season: Season) -> Iterator[str]:
    """No wider than 71 columns, unless a sum is huge."""
    row = "{:25}{:>11}{:>9}{:>6}{:>5}{:>5}{:>10}".format
    yield from (season.title.upper(), summary(season))
    if season.standings:
        yield from ("", row("NAME", *map(str.upper, RECORD_HEADINGS)))
        yield from (
            row(standing.name, *record_of(books, standing)) for standing in season.standings
        )
    for evening in season.evenings:
        yield from ("", f"{evening.title}, {counted(evening.games, 'game')}")
        for name, cents in evening.winnings.items():
            yield f"  {name + ' ':.<26}{books.money(cents, signed=True):>12}"


def as_json(season: Season) -> dict[str, object]:
    evenings = [
        {"date": it.day and str(it.day), "games": it.games, "winnings": it.winnings}
        for it in season.evenings
    ]
    return {
        "season": season.number,
        "closed": season.is_closed,
        "evenings": evenings,
        "standings": {it.name: it.cents for it in season.standings},
        "bidders": {
            it.name: {"games": it.games, "bids": it.bids, "made": it.made, "cents": it.as_bidder}
            for it in season.standings
        },
    }


def as_rows(books: Books, season: Season) -> Iterator[list[object]]:
    """A row for each result, and a column of dollars for each player, in order of name."""
    names = alphabetical([standing.name for standing in season.standings])
    yield [*name_headings(_FACTS, names)]
    for evening in season.evenings:
        for line in evening.lines:
            if not (entry := books.results[line]).is_struck:
                seated = books.names_in(line)
                gains = {seated[player]: cents for player, cents in entry.gains().items()}
                yield [
                    *(evening.title, entry.table, entry.deal, entry.game),
                    *(text_cell(seated[entry.bidder]), entry.bid.count, entry.bid.digit),
                    *(entry.total if entry.verdict is None else "", Amount(entry.stake)),
                    *(Amount(gains.get(name, 0)) for name in names),
                ]


def scale(season: Season) -> tuple[int, int]:
    """Round sums, in cents, between which every curve lies."""
    values = [cents for standing in season.standings for cents in standing.curve]
    lowest, highest = min(values), max(values)
    units = (first * 10**power for power in range(30) for first in (1, 2, 5))
    unit = next(it for it in units if highest - lowest <= 10 * it)
    return min(lowest // unit, -1) * unit, max(-(-highest // unit), 1) * unit
