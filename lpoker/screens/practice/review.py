"""After a practice hand: the numbers, every call, and a verdict on each of yours."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from lpoker.bidding import Bid, chance_of
from lpoker.practice.hand import YOU, Hand
from lpoker.practice.review import percent
from lpoker.screens.desk import Desk
from lpoker.screens.practice.help import HELP_KEYS, show_help
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import Cancelled
from lpoker.screens.widgets.table import draw_showdown
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import LIGHT_RED, WHITE, Style
from shared.wording import counted

Line = tuple[str, Style]

_LEFT, _WIDTH, _LAST_ROW = 3, 76, 23
_HEADINGS = f"{'THE CALLS ':-<22} HAD FOUND  ODDS IMPLIED  {'BETTER ':-<28}"
_SUMMARY = Area(10, 51, 2, 29)
_HINTS = [("Enter", "Next hand"), ("?", "Help"), ("Esc", "Stop")]
_SCROLL_HINTS = [("↑", "Earlier"), ("↓", "Later")]


def review(desk: Desk, hand: Hand, totals: Sequence[int], notice: str) -> None:
    """The deciding bid, and the calls after it, stay in view while those before it scroll."""
    console, deciding = desk.console, hand.deciding_call
    _draw_result(desk, hand, totals)
    earlier = list(_lines(hand, range(deciding)))
    ending = list(_lines(hand, range(deciding, len(hand.bidding.calls))))
    top = max(13, 5 + len(hand.names))
    room = _LAST_ROW + 1 - top - len(ending)
    first = last = max(0, len(earlier) - room)
    desk.view.offer([*_SCROLL_HINTS, *_HINTS] if last else _HINTS)
    desk.view.notice(notice)
    while True:
        more = f"{' ↑' if first else ''}{' ↓' if first < last else ''}"
        headings = f"{_HEADINGS[: _WIDTH - 9]}{more} more" if more else _HEADINGS
        lines = [(headings, PANEL), *earlier[first : first + room], *ending]
        for row, (line, style) in enumerate(lines, top - 1):
            console.write(row, _LEFT, line.ljust(_WIDTH), style)
        console.focus = top, _LEFT
        with console.scrolling(keys.UP, keys.DOWN):
            key = console.key()
        steps = {keys.UP: -1, keys.DOWN: 1, keys.PAGE_UP: -room, keys.PAGE_DOWN: room}
        if key in (keys.ENTER, keys.SPACE):
            return
        if key == keys.ESCAPE:
            raise Cancelled
        if key in HELP_KEYS:
            show_help(desk)
        first = max(0, min(first + steps.get(key, 0), last))


def _draw_result(desk: Desk, hand: Hand, totals: Sequence[int]) -> None:
    gains, remarks = hand.gains(), hand.remarks().values()
    shown = [f"{gain:+} ({total:+})" for gain, total in zip(gains, totals, strict=True)]
    numbers = list(zip(hand.names, hand.numbers, strict=True))
    draw_showdown(desk, numbers, hand.bidding.bidder, hand.last_bid, shown)
    desk.console.write(3, 41, " WON(ALL)", TEXT)
    outcome = f"You {'win' if gains[YOU] > 0 else 'lose'} {abs(gains[YOU])}."
    mistakes = sum(1 for remark in remarks if remark.better)
    judged = f"{counted(mistakes, 'mistake') if mistakes else 'No mistake'}"
    desk.console.centre(_SUMMARY.top, outcome, PROMPT, _SUMMARY)
    desk.console.centre(
        _SUMMARY.bottom, f"{judged} in {counted(len(remarks), 'call')}", TEXT, _SUMMARY
    )


def _lines(hand: Hand, places: range) -> Iterator[Line]:
    """For these of the calls. Liars who say liar one after another share a line."""
    calls, remarks = hand.bidding.calls, hand.remarks()

    def is_a_liars_doubt(place: int) -> bool:
        return place not in remarks and calls[place][1] is None

    for are_doubts, run in groupby(places, is_a_liars_doubt):
        run_places = list(run)
        if are_doubts and len(run_places) > 1:
            yield f" {f'{len(run_places)} others':10} liar!", TEXT
            continue
        for place in run_places:
            if remark := remarks.get(place):
                better = " or ".join(str(call or "liar!") for call in remark.better)
                yield f"{_figures(hand, place)}{percent(remark.chance):>8}  {better}", PROMPT
                yield f"   {remark}", Style(LIGHT_RED if remark.better else WHITE)
            else:
                yield _figures(hand, place), TEXT


def _figures(hand: Hand, place: int) -> str:
    """A call of liar has those of the bid that it doubted."""
    seat, call = hand.bidding.calls[place]
    bid: Bid = next(bid for _, bid in hand.bidding.calls[place::-1] if bid)
    number, mark = hand.numbers[seat], "►" if place == hand.deciding_call else " "
    odds = percent(float(chance_of(bid, number, len(hand.names))))
    said = f"{mark}{hand.names[seat]:10} {call or 'liar!'!s:10}"
    return f"{said}{bid.held_in(number):4}{hand.found(bid):6}{odds:>6}"
