"""A result on the screen: everyone's numbers, and who pays whom."""

from lpoker.accounts.books import Books
from lpoker.screens.desk import Desk
from lpoker.screens.view import TEXT
from lpoker.screens.widgets.table import draw_showdown


def show_result(desk: Desk, books: Books, line: int) -> None:
    entry, names = books.results[line], books.names_in(line)
    gains, bidder = entry.gains(), names[entry.bidder]
    hands = [(names[player], entry.numbers[player]) for player in entry.playing]
    shown = [books.money(gain, signed=True) for gain in gains.values()]
    desk.console.forget_buttons()
    desk.console.cursor = desk.console.focus = None
    draw_showdown(desk, hands, entry.playing.index(entry.bidder), entry.bid, shown)
    each, total = books.money(entry.stake * entry.times), books.money(abs(gains[entry.bidder]))
    if entry.made:
        payment = [f"Everyone pays {each} to", bidder, f"who collects {total}."]
    else:
        payment = [bidder, f"pays everyone {each},", f"which is {total} in all."]
    payment.append(f"House rules: {entry.times} stakes." if entry.times > 1 else "")
    if books.table.playing and entry.table == books.table.number:
        payment += ["The next lead goes to", books.names[books.leader(books.table.playing)]]
    desk.console.write_lines(11, 53, [words[:27] for words in payment], TEXT)
    desk.view.offer([])
    desk.view.tell()
