"""The computer's speeds, up to thousands of hands at once."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from textwrap import wrap

from proker.poker import risk
from proker.poker.game import Game, Hand, Money
from proker.poker.rules import NO_RISK
from proker.screens import drawing
from proker.screens.scene import Scene
from proker.screens.sitting import NewGame, Sitting
from proker.screens.windows import PAGE, pick, progress, read
from proker.solver.returns import expected_return
from proker.study.outlook import return_table
from proker.study.reports import columns
from proker.words import figures
from proker.words import reports as words
from proker.words.hands import CATEGORIES
from proker.words.menus import COMPUTER_SPEED
from proker.words.windows import TITLED

_RUNS = (100, 1000, 10_000)


def choose_speed(sitting: Sitting) -> None:
    speeds = [sitting.say(words.SLOWLY), sitting.say(words.QUICKLY)]
    runs = [sitting.say(words.AT_ONCE, sitting.count(hands)) for hands in _RUNS]
    picked = pick(sitting, COMPUTER_SPEED, speeds + runs)
    if picked in (0, 1):
        sitting.computer_is_quick = bool(picked)
        sitting.preferences = sitting.preferences._replace(computer=True)
    elif picked:
        _run(sitting, _RUNS[picked - len(speeds)])
        raise NewGame  # the same game, but the hand on the table is long gone


def _play_one(sitting: Sitting) -> None:
    hand = Hand(sitting.game)
    hand.draw(sitting.rank(hand.cards)[0].mask)
    while hand.may_risk:
        guess = risk.computer_guess(
            hand.to_beat, hand.risks_won, sitting.game.rules, sitting.preferences
        )
        if guess is None:
            break
        hand.risk(guess)
    hand.keep()


def _run(sitting: Sitting, hands: int) -> None:
    game, console = sitting.game, sitting.console
    before, sitting.offered = replace(game, results=game.results.copy()), None
    staked: Money = 0
    for played in range(hands):
        if not played % 250:
            progress(sitting, COMPUTER_SPEED, played / hands)
        if game.is_over or (not played % 250 and console.key_within(0)):
            break
        staked += game.stake
        _play_one(sitting)
        sitting.mark_checkpoint()
    sitting.save(sitting.keep_last_game)
    if staked:
        drawing.draw(sitting, Scene([None] * 5, hand_number=game.hands, lines=game.lines))
        lines = [*_summary(sitting, before, staked), "", *_tally(sitting, before)]
        read(sitting, sitting.say(TITLED, COMPUTER_SPEED, game.table.name), lines, sitting.terms)


def _summary(sitting: Sitting, before: Game, staked: Money) -> list[str]:
    """What the hands returned, and apart from that what Risk won or lost."""
    game, say = sitting.game, sitting.say
    result, risked = game.money - before.money, game.risk_winnings - before.risk_winnings
    returns = Fraction(staked + result - risked, staked), expected_return(game.table)
    sentences = [
        say(
            words.RUN_SUMMARY,
            sitting.count(game.hands - before.hands),
            sitting.money(staked),
            sitting.money(result - risked, signed=True),
            *(sitting.percent(it, 1) for it in returns),
        )
    ]
    if game.rules.risk != NO_RISK:
        sentences.append(say(words.RUN_RISK, *(sitting.money(it, True) for it in (risked, result))))
    if sitting.preferences.for_chance:
        sentences.append(say(words.RUN_FOR_CHANCE))
    return [line for sentence in sentences for line in wrap(sentence, PAGE.width)]


def _tally(sitting: Sitting, before: Game) -> list[str]:
    """How often each hand came, beside how often perfect play would bring it."""
    table = sitting.game.table
    came = [now - then for now, then in zip(sitting.game.results, before.results, strict=True)]
    names = [*(it.words for it in table.variant.categories), CATEGORIES[-1]]
    rows: list[Sequence[object]] = [sitting.say(words.RUN_COLUMNS).split("|")]
    for name, count, usual in zip(names, came, return_table(table), strict=True):
        expected = figures.decimal(sum(came) * usual.chance, 1, sitting.french)
        rows.append([sitting.say(name), count, expected])
    return [" " * 10 + columns(row, (26, 12, 16)) for row in rows]
