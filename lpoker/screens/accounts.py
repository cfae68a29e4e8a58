"""The ledger on screen: balances beside the results, or beside the payments that settle them."""

from lpoker.ledger import Result, balances, settle
from lpoker.screens.asking import choose
from lpoker.screens.desk import PANEL, PROMPT, TEXT, Desk
from lpoker.store import Changed
from shared import keys
from shared.money import dollars

_LINES = 20


def show_ledger(desk: Desk) -> None:
    results, news = desk.store.ledger(desk.game)
    settling, scrolled = False, 0
    while True:
        desk.frame("Settling Up" if settling else "Ledger")
        if settling:
            _draw_payments(desk, results)
        else:
            _draw_balances(desk, results)
            _draw_results(desk, results[: len(results) - scrolled])
        hints = [("S", "Ledger" if settling else "Settle up"), ("U", "Undo the last result")]
        desk.offer(hints + [("Up, Down", "Scroll")] * (len(results) > _LINES) + [("Esc", "Menu")])
        if news:
            desk.notice(news)
        key, news = keys.command(desk.console.key()), ""
        if key == keys.ESCAPE:
            return
        if key == "S":
            settling = not settling
        elif key == "U":
            results, news = _undo(desk, results)
        step = {keys.UP: 1, keys.DOWN: -1}.get(key, 0)
        scrolled = max(0, min(scrolled + step, len(results) - _LINES))


def _draw_balances(desk: Desk, results: list[Result]) -> None:
    names = desk.game.names
    desk.console.write(3, 3, f"{'NAME ':-<25}   BALANCE", TEXT)
    for seat, cents in enumerate(balances(results, len(names))):
        line = f"{names[seat]:25}{dollars(cents, signed=True):>10}"
        desk.console.write(4 + seat, 3, line, PROMPT if cents > 0 else TEXT)


def _draw_results(desk: Desk, results: list[Result]) -> None:
    desk.console.write(3, 41, "GAME BIDDER --- BID ------- FOR BIDDER", PANEL)
    if not results:
        desk.console.write(5, 41, "No results yet: see the Referee.", PANEL)
    for row, result in enumerate(results[-_LINES:], 4):
        name = desk.game.names[result.bidder][:10]
        gain = dollars(result.gains()[result.bidder], signed=True)
        desk.console.write(
            row, 41, f"{result.game:3}  {name:10} {result.bid!s:12}{gain:>10}", PANEL
        )


def _draw_payments(desk: Desk, results: list[Result]) -> None:
    names = desk.game.names
    payments = settle(balances(results, len(names)))
    if not payments:
        desk.console.centre(12, "Nobody owes anything.", TEXT)
    for row, (payer, payee, cents) in enumerate(payments, 13 - (len(payments) + 1) // 2):
        desk.console.write(row, 5, f"{names[payer]:>25}  pays {dollars(cents):>9}  to  ", TEXT)
        desk.console.write(row, 37, f"{dollars(cents):>9}", PROMPT)
        desk.console.write(row, 52, names[payee], TEXT)


def _undo(desk: Desk, shown: list[Result]) -> tuple[list[Result], str]:
    def drop_last(results: list[Result]) -> list[Result]:
        if results not in (shown, shown[:-1]):
            raise Changed("Another copy has changed the ledger. Open it again")
        return shown[:-1]

    if not shown:
        return shown, "There is no result to undo."
    last = shown[-1]
    desk.notice(f"Undo game {last.game}, {last.bid} by {desk.game.names[last.bidder]} (Y/N) ?")
    if choose(desk, "YN") == "N":
        return shown, ""
    done = desk.saving(lambda: desk.store.change_ledger(desk.game, drop_last))
    return (done.value.results, f"Game {last.game} is undone.") if done else (shown, desk.news)
