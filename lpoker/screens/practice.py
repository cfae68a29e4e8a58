"""Practice against computer liars, on fresh numbers. Nothing is saved."""

from contextlib import suppress

from lpoker.bidding import Bidding, chance_of, winnings
from lpoker.game import fresh_number
from lpoker.house_rules import HouseRules
from lpoker.practice.liars import easy_call, liar_call, rebid
from lpoker.screens.asking import SIDE, Cancelled, ask, list_choices
from lpoker.screens.desk import PANEL, PROMPT, TEXT, Desk
from lpoker.screens.host import changed_rules, draw_rules
from lpoker.screens.table import draw_bidding, draw_number, draw_showdown, parse_call
from shared.errors import FileProblem, Refused
from shared.parsing import whole_number
from shared.screen import keys
from shared.widgets.line_editor import LineEditor

_NAMES = ("You", "Fibber", "Bluffer", "Stoneface", "Tall Tale", "Honest Al")
_HOW_MANY, _REVIEW_LINES = "Computer liars, 1 to 5 [3]", 11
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
    rules, is_easy = HouseRules(), False
    with suppress(FileProblem):
        rules = desk.store.books(desk.game)[0].rules if desk.saved else rules

    def draw() -> None:
        desk.frame("Practice")
        desk.console.write_lines(7, 4, _RULES, TEXT)
        list_choices(desk, 9, {"E": f"The liars are {'easy' if is_easy else 'hard'}"})
        draw_rules(desk, rules)
        desk.offer([("Enter", "takes the value in brackets"), ("Esc", "Main menu")])
        desk.console.write(12, SIDE.left, _HOW_MANY, PROMPT)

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
            if (call := parse_call(text or "l" * bidding.is_called)) or not bidding.is_called:
                bidding.call(call)
        elif bid := bidding.standing:
            odds = float(chance_of(bid, number, bidding.players))
            raise Refused(f"Going by your number alone, {bid} holds {odds:.2%} of the time.")
        else:
            raise Refused("There is no bid yet to give the odds of.")

    if bidding.is_called:
        desk.notice("Everyone says liar. Bid once more, or press Enter to stand.")
    ask(desk, 14, "Your call", 12, take)


def _show_down(
    desk: Desk, hands: list[tuple[str, str]], bidding: Bidding, totals: list[int], rules: HouseRules
) -> None:
    bid = bidding.standing
    assert bid
    made = sum(bid.held_in(number) for _, number in hands) >= bid.count
    gains = [rules.times(bid, len(hands)) * it for it in winnings(len(hands), bidding.bidder, made)]
    draw_showdown(desk, hands, bidding.bidder, bid, [f"{gain:+}" for gain in gains])
    desk.console.write(13, 58, f"{'STAKES SO FAR ':-<20}", PANEL)
    for seat, (name, _) in enumerate(hands):
        totals[seat] += gains[seat]
        desk.console.write(14 + seat, 58, f"{name:13}{totals[seat]:+7}", PANEL)
    desk.strip(f"Practice: you stand at {totals[0]:+} stakes")
    desk.console.write(11, 58, f"You {'win' if gains[0] > 0 else 'lose'} {abs(gains[0])}.", PROMPT)
    _review(desk, hands, bidding, rules)


def _review(desk: Desk, hands: list[tuple[str, str]], bidding: Bidding, rules: HouseRules) -> None:
    """What each call was worth, in stakes, had the hand ended on it. Up and Down page."""
    lines, standing = [], None
    for seat, call in bidding.calls:
        standing = call or standing
        assert standing
        odds = float(chance_of(standing, hands[seat][1], len(hands)))
        worth = (
            (2 * odds - 1) * (len(hands) - 1 if call else -1) * rules.times(standing, len(hands))
        )
        found = sum(standing.held_in(number) for _, number in hands)
        line = f"{hands[seat][0]:10}{call or 'liar!'!s:11}{standing.held_in(hands[seat][1]):4}"
        lines.append((f"{line}{odds:9.0%}{worth:+9.2f}{found:8}", TEXT if seat else PROMPT))
    desk.console.write(11, 3, "THE CALLS ----------- HAD  BID'S    WORTH   FOUND", PANEL)
    desk.console.write(12, 3, "by the speaker's number     ODDS   STAKES  IN ALL", PANEL)
    first = last = max(0, len(lines) - _REVIEW_LINES)
    desk.offer(
        [("Any key", "Next hand"), *[("Up, Down", "Scroll")] * bool(last), ("Esc", "Main menu")]
    )
    while True:
        for row, (line, style) in enumerate(lines[first : first + _REVIEW_LINES], 13):
            desk.console.write(row, 3, line, style)
        key = desk.console.key()
        if not last or key not in (keys.UP, keys.DOWN):
            if key == keys.ESCAPE:
                raise Cancelled
            return
        first = max(0, min(first + keys.STEPS[key][0], last))
