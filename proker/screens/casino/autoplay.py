"""The computer's speeds, up to thousands of hands at once."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from textwrap import wrap

from proker.poker import risk
from proker.poker.game import Game, Hand, Money
from proker.poker.rules import NO_RISK
from proker.screens.app import App, NewGame
from proker.screens.table import drawing
from proker.screens.table.scene import Scene
from proker.screens.widgets.dialogs import PAGE, pick, progress, read
from proker.solver.returns import expected_return
from proker.study.outlook import return_table
from proker.study.reports import columns
from proker.words import figures
from proker.words import reports as words
from proker.words.dialogs import TITLED
from proker.words.hands import NO_WIN
from proker.words.menus import COMPUTER_SPEED

_RUNS = (100, 1000, 10_000)


def choose_speed(app: App) -> None:
    speeds = [app.say(words.SLOWLY), app.say(words.QUICKLY)]
    runs = [app.say(words.AT_ONCE, app.count(hands)) for hands in _RUNS]
    picked = pick(app, COMPUTER_SPEED, speeds + runs)
    if picked in (0, 1):
        app.computer_is_quick, app.offered = bool(picked), None
        app.preferences = app.preferences._replace(computer=True)
    elif picked:
        _run(app, _RUNS[picked - len(speeds)])
        raise NewGame  # the same game, but the hand on the table is long gone


def _play_one(app: App) -> None:
    hand = Hand(app.game)
    hand.draw(app.rank(hand.cards)[0].mask)
    while hand.may_risk:
        guess = risk.computer_guess(hand.to_beat, hand.risks_won, app.game.rules, app.preferences)
        if guess is None:
            break
        hand.risk(guess)
    hand.keep()


def _run(app: App, hands: int) -> None:
    game, console = app.game, app.console
    before, app.offered = replace(game, results=game.results.copy()), None
    staked: Money = 0
    for played in range(hands):
        if not played % 250:
            progress(app, COMPUTER_SPEED, played / hands)
        if game.is_over or (not played % 250 and console.key_within(0)):
            break
        staked += game.stake
        _play_one(app)
        app.mark_checkpoint()
    app.save(app.keep_last_game)
    if staked:
        drawing.draw(app, Scene([None] * 5, hand_number=game.hands, lines=game.lines))
        lines = [*_summary(app, before, staked), "", *_tally(app, before)]
        read(app, app.say(TITLED, COMPUTER_SPEED, game.table.name), lines, app.terms)


def _summary(app: App, before: Game, staked: Money) -> list[str]:
    """What the hands returned, and apart from that what Risk won or lost."""
    game, say = app.game, app.say
    result, risked = game.money - before.money, game.risk_winnings - before.risk_winnings
    returns = Fraction(staked + result - risked, staked), expected_return(game.table)
    sentences = [
        say(
            words.RUN_SUMMARY,
            app.count(game.hands - before.hands),
            app.money(staked),
            app.money(result - risked, signed=True),
            *(app.percent(it, 1) for it in returns),
        )
    ]
    if game.rules.risk != NO_RISK:
        sentences.append(say(words.RUN_RISK, *(app.money(it, True) for it in (risked, result))))
    if app.preferences.for_chance:
        sentences.append(say(words.RUN_FOR_CHANCE))
    return [line for sentence in sentences for line in wrap(sentence, PAGE.width)]


def _tally(app: App, before: Game) -> list[str]:
    """How often each hand came, beside how often perfect play would bring it."""
    table = app.game.table
    came = [now - then for now, then in zip(app.game.results, before.results, strict=True)]
    names = [*(it.words for it in table.variant.categories), NO_WIN]
    rows: list[Sequence[object]] = [app.say(words.RUN_COLUMNS).split("|")]
    for name, count, usual in zip(names, came, return_table(table), strict=True):
        expected = figures.decimal(sum(came) * usual.chance, 1, app.french)
        rows.append([app.say(name), count, expected])
    return [" " * 10 + columns(row, (26, 12, 16)) for row in rows]
