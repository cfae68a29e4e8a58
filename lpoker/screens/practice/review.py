"""After a practice hand: every call, and for each of yours the better ones and why."""

from collections.abc import Iterator, Sequence

from lpoker.bidding import Bidding, chance_of
from lpoker.practice.review import remarks
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import Cancelled
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import WHITE, Style
from shared.widgets import popup

HELP_KEYS = (keys.F1, "?")
_LIST = Area(12, 3, 12, 76)
_HELP = """\
A bid of 3 7 claims at least three sevens in all the numbers
together. Digits rank 2 to 9, then 0 (ten), then 1 (ace).

On your turn, type a higher bid: a larger count, or the same
count and a higher digit. Or type L, for liar. O gives the odds
of the standing bid, going by your number alone.

When all the others have said liar, the digits are counted. The
bidder wins a stake from each player, or pays one to each. So
only the last bid counts, and a very safe one is just raised.

After the hand, each call shows how many the speaker HAD, the
bid's ODDS by their number, and how many were FOUND. BETTER is
what a hard liar would have said with your number."""


def show_help(desk: Desk) -> None:
    popup.message(desk.console, _HELP, style=PANEL, title="Help")


def review(desk: Desk, hands: Sequence[tuple[str, str]], bidding: Bidding) -> None:
    """You are in the first seat. Up and Down scroll a long hand."""
    console, lines = desk.console, list(_lines(hands, bidding))
    console.write(11, 3, f"{'THE CALLS ':-<21} HAD  ODDS FOUND  {'BETTER ':-<37}", PANEL)
    first, last = 0, max(0, len(lines) - _LIST.height)
    while True:
        scroll = [("↑", "Back")] * bool(first) + [("↓", "More")] * (first < last)
        desk.view.offer([("Any key", "Next hand"), *scroll, ("F1/?", "Help"), ("Esc", "Main menu")])
        for row, (line, style) in enumerate(lines[first : first + _LIST.height], _LIST.top):
            console.write(row, _LIST.left, line[: _LIST.width].ljust(_LIST.width), style)
        console.focus = _LIST.top, _LIST.left
        with console.scrolling(keys.UP * bool(last), keys.DOWN * bool(last)):
            key = console.key()
        if key == keys.ESCAPE:
            raise Cancelled
        if key in HELP_KEYS:
            show_help(desk)
        elif last and key in (keys.UP, keys.DOWN):
            first = max(0, min(first + keys.STEPS[key][0], last))
        else:
            return


def _lines(hands: Sequence[tuple[str, str]], bidding: Bidding) -> Iterator[tuple[str, Style]]:
    standing = None
    for (seat, call), remark in zip(bidding.calls, remarks(hands[0][1], 0, bidding), strict=True):
        (name, number), standing = hands[seat], call or standing
        assert standing
        odds = float(chance_of(standing, number, len(hands)))
        found = sum(standing.held_in(number) for _, number in hands)
        line = f"{name:10}{call or 'liar!'!s:11}{standing.held_in(number):4}{odds:6.0%}{found:6}  "
        if remark:
            yield line + " or ".join(str(it or "liar!") for it in remark.better), PROMPT
            yield f"  {remark.why}", Style(WHITE)
        else:
            yield line, TEXT
