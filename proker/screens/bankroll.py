"""The bankroll."""

from bisect import bisect_right
from fractions import Fraction
from functools import cache, partial

from proker.screens.sitting import Sitting
from proker.screens.windows import HEADING, PAPER, SHEET, plot, sheet
from proker.study import outlook
from proker.study.bankroll import Sittings, simulate_sittings
from proker.words import bankroll as words
from proker.words.phrase import Phrase
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import LIGHT_BLUE, LIGHT_GREEN, LIGHT_RED, YELLOW

_HANDS = (100, 250, 500, 1000, 2500, 5000, 10_000)
_BANKROLLS = (10, 20, 50, 100, 200, 300, 500, 1000, 2000)  # in bets
_SPREAD, _RUIN = Area(10, 4, 10, 36), Area(10, 42, 10, 36)


def show_bankroll(sitting: Sitting) -> None:
    game = sitting.game
    own = max(1, (game.money + game.rules.credit) // game.bet)
    bankrolls = sorted({*_BANKROLLS, own})
    length, depth = _HANDS.index(1000), bankrolls.index(own)
    simulate = cache(partial(simulate_sittings, game.table))
    while True:
        hands, bankroll = _HANDS[length], bankrolls[depth]
        sheet(
            sitting,
            f"{sitting.say(words.BANKROLL)}: {game.table.name}",
            words.BANKROLL_KEYS,
        )
        plan = sitting.count(hands), sitting.money(game.bet), sitting.money(bankroll * game.bet)
        sitting.console.centre(3, sitting.say(words.PLAN, *plan), HEADING, SHEET)
        sitting.console.show()
        _draw_outlook(sitting, simulate(hands), hands, bankroll)
        if (key := sitting.console.key()) not in keys.STEPS:
            return
        down, right = keys.STEPS[key]
        length = max(0, min(length + right, len(_HANDS) - 1))
        depth = max(0, min(depth - down, len(bankrolls) - 1))


def _draw_outlook(sitting: Sitting, sittings: Sittings, hands: int, bankroll: int) -> None:
    console, bet, results = sitting.console, sitting.game.bet, sittings.results
    rows, count, ruin = (
        outlook.return_table(sitting.game.table),
        len(results),
        sittings.ruin(bankroll),
    )

    def money(bets: float | Fraction, signed: bool = True) -> str:
        return sitting.say(sitting.money(round(bets * bet), signed))

    mean, deviation = (
        sum(row.share for row in rows) - 1,
        (hands * outlook.variance_of(rows)) ** 0.5,
    )
    ahead, error = (
        Fraction(count - bisect_right(results, 0), count),
        (ruin * (1 - ruin) / count) ** 0.5,
    )
    lines = [
        sitting.say(words.EXACTLY, money(hands * mean), money(deviation, False)),
        sitting.say(
            words.SIMULATED,
            sitting.count(count),
            money(results[count // 20]),
            money(results[-count // 20]),
        ),
        sitting.say(words.RUIN, *(sitting.percent(Fraction(it), 1) for it in (ahead, ruin, error))),
    ]
    console.write_lines(5, 4, [line[:75] for line in lines], PAPER)
    # The outermost bars take in the tails.
    low, high = results[count // 200], results[-count // 50]
    step = max(1, -((low - high) // (_SPREAD.width - 1)))
    heights = [0] * _SPREAD.width
    for result in results:
        heights[max(0, min((result - low) // step, _SPREAD.width - 1))] += 1
    bars = [
        (it / max(heights), LIGHT_GREEN if low + step * n > 0 else LIGHT_RED)
        for n, it in enumerate(heights)
    ]
    _draw_plot(sitting, _SPREAD, words.SPREAD_PLOT, bars, money(low), f"{money(low + step * 35)}+")
    step = max(1, -(-sittings.depths[-1] // _RUIN.width))
    bars = [
        (float(sittings.ruin(step * n + 1)), YELLOW if n == (bankroll - 1) // step else LIGHT_BLUE)
        for n in range(_RUIN.width)
    ]
    _draw_plot(
        sitting, _RUIN, words.RUIN_PLOT, bars, money(1, False), money(step * _RUIN.width, False)
    )


def _draw_plot(
    sitting: Sitting,
    area: Area,
    title: Phrase,
    bars: list[tuple[float, int]],
    first: str,
    last: str,
) -> None:
    console = sitting.console
    console.centre(area.top - 1, sitting.say(title), HEADING, area)
    plot(console, area, bars)
    console.write(area.bottom + 1, area.left, first + last.rjust(area.width - len(first)), PAPER)
