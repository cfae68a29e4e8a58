"""The referee: follow one game of the deal, call the hands, and enter the result."""

from lpoker.bidding import Bidding, parse_bid
from lpoker.ledger import HIGHEST_STAKE, LOWEST_STAKE, MOST_RESULTS, Result, judge
from lpoker.screens.asking import SIDE, Cancelled, ask, choose
from lpoker.screens.desk import PANEL, PROMPT, READY, TEXT, Desk
from lpoker.screens.table import draw_bidding, draw_showdown, parse_call
from lpoker.store import Changed
from shared import keys
from shared.errors import Refused
from shared.money import dollars, parse_cents
from shared.parsing import whole_number
from shared.screen import Area
from shared.widgets.bar_menu import BarMenu


def referee(desk: Desk) -> None:
    deal = desk.game
    if len(deal.players) < 2:
        desk.news = "A game needs two players: ADD another."
        return
    results, warning = desk.store.ledger(deal)
    desk.frame("Referee")
    desk.list_names(deal.names)
    desk.offer([("Enter", "takes the value in brackets"), ("Esc", "Main menu")])
    if warning:
        desk.notice(warning)
    game = _ask_game(desk, results)
    stake = _ask_stake(desk, results[-1].stake if results else LOWEST_STAKE)
    ways = ["B ... Follow the bidding", "F ... Take just the final bid"]
    desk.console.write_lines(9, SIDE.left, ways, PROMPT)
    leader = results[-1].bidder if results else 0
    if choose(desk, "BF") == "B":
        bidding = Bidding(len(deal.players), _pick_player(desk, "Who leads?", leader))
        take_call = _follow
    else:
        bidding = Bidding(len(deal.players), _pick_player(desk, "Who made the final bid?", leader))
        take_call = _take_final_bid
    desk.strip(f"Referee: game {game}, for {dollars(stake)}")
    while not (bidding.is_called and _confirmed(desk, bidding, game)):
        take_call(desk, bidding)
    assert bidding.standing
    _enter(desk, judge(deal, game, bidding.bidder, bidding.standing, stake), results)


def _ask_game(desk: Desk, results: list[Result]) -> int:
    played = {result.game for result in results}
    games = desk.game.games
    usual = next((game for game in range(1, games + 1) if game not in played), games)
    parse = whole_number(1, games, "The game")
    game = ask(desk, 4, f"Game, 1 to {games} [{usual}]", 2, lambda text: parse(text or str(usual)))
    if game in played:
        desk.console.write(5, SIDE.left, "It is in the ledger. Again (Y/N) ?", PROMPT)
        if choose(desk, "YN") == "N":
            raise Cancelled
    return game


def _ask_stake(desk: Desk, usual: int) -> int:
    def parse(text: str) -> int:
        cents = parse_cents(text) if text else usual
        if text.isdigit() and int(text) >= LOWEST_STAKE:  # 50 can only mean cents
            cents = int(text)
        if not LOWEST_STAKE <= cents <= HIGHEST_STAKE:
            raise Refused("The stake must be from 0.25 to 1.00.")
        return cents

    return ask(desk, 7, f"Stake, $0.25 to $1 [{dollars(usual)}]", 5, parse)


def _pick_player(desk: Desk, question: str, usual: int) -> int:
    names = desk.game.names
    desk.console.write(12, SIDE.left, question, PROMPT)
    desk.offer([("Up, Down", "Move the bar"), ("Enter", "Choose"), ("Esc", "Main menu")])
    menu = BarMenu(Area(4, 10, len(names), 25), names, TEXT)
    menu.index = min(usual, len(names) - 1)
    seat = menu.choose(desk.console, ends=[keys.ESCAPE])
    if isinstance(seat, str):
        raise Cancelled
    return seat


def _follow(desk: Desk, bidding: Bidding) -> None:
    def take(text: str) -> None:
        if text.lower() not in ("u", "undo"):
            bidding.call(parse_call(text))
        elif bidding.calls:
            bidding.calls.pop()
        else:
            raise Refused("There is no call to take back.")

    if bidding.is_called:
        bidding.calls.pop()
    names = desk.game.names
    draw_bidding(desk, names, bidding)
    desk.console.write(12, SIDE.left, f"{names[bidding.turn]} to speak", TEXT)
    examples = ["3 7 .. three sevens", "L .... liar", "U .... take back the last call"]
    desk.console.write_lines(16, SIDE.left, examples, PANEL)
    desk.offer([("Enter", "after each call"), ("Esc", "Main menu, recording nothing")])
    ask(desk, 14, "Call", 12, take)


def _take_final_bid(desk: Desk, bidding: Bidding) -> None:
    bidding.calls.clear()
    draw_bidding(desk, desk.game.names, bidding)
    desk.console.write(16, SIDE.left, "3 7 .. three sevens", PANEL)
    desk.offer([("Enter", "after the bid"), ("Esc", "Main menu, recording nothing")])
    ask(desk, 14, "Final bid", 12, lambda text: bidding.call(parse_bid(text)))
    while not bidding.is_called:
        bidding.call(None)


def _confirmed(desk: Desk, bidding: Bidding, game: int) -> bool:
    draw_bidding(desk, desk.game.names, bidding)
    desk.console.write(12, SIDE.left, "Everyone else has said liar.", TEXT)
    desk.console.write(14, SIDE.left, f"Reveal game {game}'s numbers (Y/N) ?", PROMPT)
    desk.offer([("Y", "Reveal and record"), ("N", "Change the last call"), ("Esc", "Main menu")])
    return choose(desk, "YN") == "Y"


def _enter(desk: Desk, result: Result, known: list[Result]) -> None:
    def append(results: list[Result]) -> list[Result]:
        if results == [*known, result]:  # a save that was thought to have failed went through
            return results
        if any(other.game == result.game for other in results[len(known) :]):
            raise Changed(f"Another copy has just entered game {result.game}")
        if len(results) >= MOST_RESULTS:
            raise Changed(f"The ledger is full at {MOST_RESULTS} results")
        return [*results, result]

    done = desk.saving(lambda: desk.store.change_ledger(desk.game, append))
    bidder = desk.game.names[result.bidder]
    _show_result(desk, result, bidder)
    if done:
        desk.news = (
            done.value.warning or f"Game {result.game} is in the ledger. {bidder} leads next."
        )
    desk.notice(desk.news)
    desk.console.key()


def _show_result(desk: Desk, result: Result, bidder: str) -> None:
    hands = [(name, numbers[result.game - 1]) for name, numbers in desk.game.players]
    gains = result.gains()
    draw_showdown(
        desk, hands, result.bidder, result.bid, [dollars(gain, signed=True) for gain in gains]
    )
    stake, total = dollars(result.stake), dollars(abs(gains[result.bidder]))
    if result.made:
        payment = [f"Everyone pays {stake} to", bidder, f"who collects {total}."]
    else:
        payment = [bidder, f"pays everyone {stake},", f"which is {total} in all."]
    desk.console.write_lines(11, 53, [*payment, "", "The next lead goes to", bidder], TEXT)
    desk.console.write(19, 53, READY, PROMPT)
