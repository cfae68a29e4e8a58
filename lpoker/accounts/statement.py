"""The books in words: for the screen's narrow columns, for paper, and for other programs."""

from collections.abc import Sequence

from lpoker.accounts.books import Books, Entry
from shared.money import dollars


def short_names(names: Sequence[str], width: int) -> list[str]:
    """No wider than this, and still told apart."""

    def forms(place: int, name: str) -> tuple[str, str, str]:
        *firsts, last = name.split() or [name]
        initials = "".join(f"{word[0]}." for word in firsts)
        return (
            name.strip()[:width],
            f"{initials}{last}"[:width],
            f"{name.strip()[: width - 3]}#{place}",
        )

    options = [forms(place, name) for place, name in enumerate(names, 1)]
    return [
        next((form for form in own if sum(form in other for other in options) == 1), own[-1])
        for own in options
    ]


def game_label(entry: Entry, books: Books) -> str:
    return f"{entry.deal}/{entry.game}" if books.deal > 1 else str(entry.game)


def payment_lines(books: Books, names: Sequence[str]) -> list[str]:
    lines = [f"{a.strip()} pays {b.strip()} {dollars(cents)}" for a, b, cents in books.debts(names)]
    return lines or ["Nobody owes anything."]


def settlement(books: Books, names: Sequence[str]) -> list[str]:
    balances = [
        f"{name + ' ':.<28}{dollars(cents, signed=True):>14}"
        for name, cents in books.balances(names).items()
    ]
    return ["BALANCES", *balances, "", "PAYMENTS", *payment_lines(books, names)]


def result_lines(books: Books, names: Sequence[str]) -> list[str]:
    lines = [f"{'GAME':7}{'BIDDER':26}{'BID':12}{'FOUND':>5}{'PLAYERS':>9}{'FOR BIDDER':>14}"]
    for entry in books.entries:
        gain = (
            "struck out" if entry.is_struck else dollars(entry.gains()[entry.bidder], signed=True)
        )
        what = f"{game_label(entry, books):7}{names[entry.bidder]:26}{entry.bid!s:12}"
        lines.append(f"{what}{entry.total:5}{len(entry.playing):9}{gain:>14}")
    return lines


def as_json(books: Books, names: Sequence[str]) -> dict[str, object]:
    results = [
        {
            "deal": entry.deal,
            "game": entry.game,
            "bidder": names[entry.bidder],
            "count": entry.bid.count,
            "digit": entry.bid.digit,
            "total": entry.total,
            "made": entry.made,
            "stake": entry.stake,
            "times": entry.times,
            "struck": entry.is_struck,
            "gains": {names[player]: cents for player, cents in entry.gains().items()},
        }
        for entry in books.entries
    ]
    payments = [{"from": a, "to": b, "cents": cents} for a, b, cents in books.debts(names)]
    return {"balances": books.balances(names), "payments": payments, "results": results}


def as_rows(books: Books, names: Sequence[str]) -> list[list[object]]:
    """One table for a spreadsheet, with amounts in dollars."""

    def text(name: str) -> str:
        return name if name[0].isalpha() else f"'{name}"  # or =Ann would be run, and 007 be 7

    def amount(cents: int) -> str:
        return dollars(cents).replace("$", "").replace(",", "")

    rows: list[list[object]] = [
        ["kind", "name", "dollars", "to", "deal", "game", "count", "digit", "found", "players"]
    ]
    for entry in books.entries:
        kind, gain = "struck" if entry.is_struck else "result", entry.gains()[entry.bidder]
        facts = entry.deal, entry.game, entry.bid.count, entry.bid.digit, entry.total
        rows.append([kind, text(names[entry.bidder]), amount(gain), "", *facts, len(entry.playing)])
    rows += [
        ["balance", text(name), amount(cents)] for name, cents in books.balances(names).items()
    ]
    rows += [["payment", text(a), amount(cents), text(b)] for a, b, cents in books.debts(names)]
    return [row + [""] * (len(rows[0]) - len(row)) for row in rows]
