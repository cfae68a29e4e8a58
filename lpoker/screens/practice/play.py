"""Practice against computer liars, on fresh numbers. Nothing is saved."""

from lpoker.bidding import Bidding, chance_of, winnings
from lpoker.game import fresh_number
from lpoker.house_rules import HouseRules
from lpoker.practice.liars import easy_call, liar_call, rebid
from lpoker.screens.desk import Desk
from lpoker.screens.practice.review import HELP_KEYS, review, show_help
from lpoker.screens.practice.rules import changed_rules, draw_rules
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, ask, list_choices
from lpoker.screens.widgets.pads import BidPad, number_keys
from lpoker.screens.widgets.table import (
    draw_bidding,
    draw_calls,
    draw_number,
    draw_showdown,
    parse_call,
)
from shared.errors import Refused
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.line_editor import LineEditor

_NAMES = ("You", "Fibber", "Bluffer", "Stoneface", "Tall Tale", "Honest Al")
_HOW_MANY = "Computer liars, 1 to 5 [3]"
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
    opponents, is_easy, rules = _set_up(desk)
    names, chance = _NAMES[: opponents + 1], desk.chance
    totals, leader = [0] * len(names), 0
    while True:
        numbers = [fresh_number(chance) for _ in names]
        bidding = Bidding(len(names), leader, rules.rebid)
        while not bidding.is_called or bidding.may_rebid:
            _draw_hand(desk, names, bidding, numbers[0], totals[0])
            calls, number = len(bidding.calls), numbers[bidding.turn]
            if bidding.turn == 0:
                _take_your_call(desk, bidding, number)
            else:
                desk.console.pause(0.7)
                if not bidding.is_called:
                    bidding.call((easy_call if is_easy else liar_call)(number, bidding, chance))
                elif bid := rebid(number, bidding):
                    bidding.call(bid)
            if len(bidding.calls) == calls:  # the bidder has let the bid stand
                break
        leader, hands = bidding.bidder, list(zip(names, numbers, strict=True))
        _show_down(desk, hands, bidding, totals, rules)


def _set_up(desk: Desk) -> tuple[int, bool, HouseRules]:
    """How many liars, whether they are easy, and the rules: at first, those of the deal."""
    rules, is_easy = desk.files.house_rules(), False

    def draw() -> None:
        desk.view.frame("Practice")
        desk.console.write_lines(7, 4, _RULES, TEXT)
        list_choices(desk, 9, {"E": f"The liars are {'easy' if is_easy else 'hard'}"})
        draw_rules(desk, rules)
        desk.view.offer([("Enter", "takes the value in brackets"), ("Esc", "Main menu")])
        desk.console.write(12, SIDE.left, _HOW_MANY, PROMPT)
        number_keys(len(_NAMES) - 1, 6).draw(desk.console)

    def change(key: str, editor: LineEditor) -> bool:
        nonlocal rules, is_easy
        key = keys.command(key)
        changed = rules if key == "E" else changed_rules(desk, rules, key)
        if changed:
            rules, is_easy = changed, is_easy != (key == "E")
            draw()
        return bool(changed)

    draw()
    parse = whole_number(1, len(_NAMES) - 1, "The number of liars")
    return ask(desk, 12, _HOW_MANY, 1, lambda text: parse(text or "3"), change), is_easy, rules


def _title(won: int) -> str:
    return f"Practice: you stand at {won:+} stake{'s' * (abs(won) != 1)}"


def _draw_hand(desk: Desk, names: tuple[str, ...], bidding: Bidding, number: str, won: int) -> None:
    desk.view.strip(_title(won))
    draw_bidding(desk, names, bidding)
    desk.console.write(12, SIDE.left, "Your number", TEXT)
    draw_number(desk, 12, SIDE.left + 13, number, bidding.standing)
    desk.console.write(15, SIDE.left, "37 or 3 7 is three sevens.", PANEL)
    BidPad(len(names), bidding.standing).draw(desk.console, "")
    draw_calls(desk, {"L": "Liar", "O": "Odds of this bid"})
    if bidding.turn:  # a click now would be taken for your next call
        desk.console.forget_buttons()
    said = [f"{names[seat]:10} {bid or 'liar!'}" for seat, bid in bidding.calls[-10:]]
    desk.console.write_lines(12, 3, [f"{'THE BIDDING ':-<25}", *said], PANEL)
    desk.view.offer([("Enter", "after your call"), ("F1/?", "Help"), ("Esc", "Main menu")])


def _take_your_call(desk: Desk, bidding: Bidding, number: str) -> None:
    def take(text: str) -> None:
        if text.lower() not in ("o", "odds"):
            if (call := parse_call(text or "l" * bidding.is_called)) or not bidding.is_called:
                bidding.call(call)
        elif bid := bidding.standing:
            odds = float(chance_of(bid, number, bidding.players))
            raise Refused(f"Going by your number alone, {bid} holds {odds:.2%} of the time.")
        else:
            raise Refused("There is no bid yet to give the odds of.")

    def helped(key: str, _: LineEditor) -> bool:
        if key in HELP_KEYS:
            show_help(desk)
        return key in HELP_KEYS

    if bidding.is_called:
        desk.view.notice("Everyone says liar. Bid once more, or press Enter to stand.")
    ask(desk, 14, "Your call", 12, take, helped, BidPad(bidding.players, bidding.standing))


def _show_down(
    desk: Desk, hands: list[tuple[str, str]], bidding: Bidding, totals: list[int], rules: HouseRules
) -> None:
    bid = bidding.standing
    assert bid
    made = sum(bid.held_in(number) for _, number in hands) >= bid.count
    gains = [rules.times(bid, len(hands)) * it for it in winnings(len(hands), bidding.bidder, made)]
    for seat, gain in enumerate(gains):
        totals[seat] += gain
    shown = [f"{gain:+} ({total:+})" for gain, total in zip(gains, totals, strict=True)]
    draw_showdown(desk, hands, bidding.bidder, bid, shown)
    desk.console.write(3, 41, " WON(ALL)", TEXT)
    outcome = f"You {'win' if gains[0] > 0 else 'lose'} {abs(gains[0])}."
    desk.view.strip(_title(totals[0]))
    desk.console.centre(10, outcome, PROMPT, Area(10, 51, 1, 29))
    review(desk, hands, bidding)
