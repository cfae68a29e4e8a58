"""Practice against computer liars, on fresh numbers. Nothing is read or saved."""

from lpoker.bidding import Bidding, chance_of, winnings
from lpoker.game import fresh_number
from lpoker.liars import liar_call
from lpoker.screens.asking import SIDE, ask
from lpoker.screens.desk import PANEL, PROMPT, TEXT, Desk
from lpoker.screens.table import draw_bidding, draw_number, draw_showdown, parse_call
from shared import keys
from shared.errors import Refused
from shared.parsing import whole_number

_NAMES = ("You", "Fibber", "Bluffer", "Stoneface", "Tall Tale", "Honest Al")
_RULES = (
    "Each player has eight secret digits.",
    "",
    "A bid of 3 7 claims that there are",
    "at least three sevens in all the",
    "numbers together.",
    "",
    "In turn, bid higher or say liar.",
    "When all the others have said liar,",
    "the digits are counted. The bidder",
    "wins a stake from each player, or",
    "pays one to each.",
)


def practise(desk: Desk) -> None:
    desk.frame("Practice")
    desk.console.write_lines(7, 4, _RULES, TEXT)
    desk.offer([("Enter", "takes the value in brackets"), ("Esc", "Main menu")])
    parse = whole_number(1, len(_NAMES) - 1, "The number of liars")
    opponents = ask(desk, 12, "Computer liars, 1 to 5 [3]", 1, lambda text: parse(text or "3"))
    names = _NAMES[: opponents + 1]
    chance = desk.chance
    totals, leader = [0] * len(names), 0
    while True:
        numbers = [fresh_number(chance) for _ in names]
        bidding = Bidding(len(names), leader)
        while not bidding.is_called:
            _draw_hand(desk, names, bidding, numbers[0], totals[0])
            if bidding.turn == 0:
                _take_your_call(desk, bidding, numbers[0])
            else:
                desk.console.pause(0.7)
                bidding.call(liar_call(numbers[bidding.turn], bidding, chance))
        leader = bidding.bidder
        _show_down(desk, list(zip(names, numbers, strict=True)), bidding, totals)
        if desk.console.key() == keys.ESCAPE:
            return


def _draw_hand(desk: Desk, names: tuple[str, ...], bidding: Bidding, number: str, won: int) -> None:
    desk.strip(f"Practice: you stand at {won:+} stakes")
    draw_bidding(desk, names, bidding)
    desk.console.write(12, SIDE.left, "Your number", TEXT)
    draw_number(desk, 12, SIDE.left + 13, number, bidding.standing)
    examples = ["3 7 .. three sevens", "L .... liar", "O .... odds of the standing bid"]
    desk.console.write_lines(16, SIDE.left, examples, PANEL)
    said = [f"{names[seat]:10} {bid or 'liar!'}" for seat, bid in bidding.calls[-10:]]
    desk.console.write_lines(12, 3, [f"{'THE BIDDING ':-<25}", *said], PANEL)
    desk.offer([("Enter", "after your call"), ("Esc", "Main menu")])


def _take_your_call(desk: Desk, bidding: Bidding, number: str) -> None:
    def take(text: str) -> None:
        if text.lower() not in ("o", "odds", "?"):
            bidding.call(parse_call(text))
        elif bid := bidding.standing:
            odds = float(chance_of(bid, number, bidding.players))
            raise Refused(f"Going by your number alone, {bid} holds {odds:.2%} of the time.")
        else:
            raise Refused("There is no bid yet to give the odds of.")

    ask(desk, 14, "Your call", 12, take)


def _show_down(
    desk: Desk, hands: list[tuple[str, str]], bidding: Bidding, totals: list[int]
) -> None:
    bid = bidding.standing
    assert bid
    made = sum(bid.held_in(number) for _, number in hands) >= bid.count
    gains = winnings(len(hands), bidding.bidder, made)
    draw_showdown(desk, hands, bidding.bidder, bid, [f"{gain:+}" for gain in gains])
    desk.console.write(12, 3, f"{'STAKES SO FAR ':-<25}", PANEL)
    for seat, (name, _) in enumerate(hands):
        totals[seat] += gains[seat]
        desk.console.write(13 + seat, 3, f"{name:18}{totals[seat]:+7}", PANEL)
    desk.strip(f"Practice: you stand at {totals[0]:+} stakes")
    desk.console.write(12, 53, f"You {'win' if gains[0] > 0 else 'lose'} {abs(gains[0])}.", PROMPT)
    desk.offer([("Any key", "Next hand"), ("Esc", "Main menu")])
