"""The computer's speeds, up to thousands of hands at once."""

from fractions import Fraction
from textwrap import wrap

from proker.poker import risk
from proker.poker.game import Hand, Money
from proker.screens import drawing
from proker.screens.scene import Scene
from proker.screens.sitting import NewGame, Sitting
from proker.screens.windows import HEADING, PAPER, SHEET, pick, progress, sheet
from proker.study.outlook import return_table
from proker.study.reports import columns
from proker.words import figures
from proker.words import reports as words
from proker.words.hands import CATEGORIES
from proker.words.menus import COMPUTER_SPEED
from proker.words.windows import ANY_KEY
from shared.screen import keys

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
    money, before, sitting.offered = game.money, game.results.copy(), None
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
        came = [now - then for now, then in zip(game.results, before, strict=True)]
        drawing.draw(sitting, Scene([None] * 5, hand_number=game.hands, lines=game.lines))
        _summarise(sitting, came, staked, game.money - money)


def _summarise(sitting: Sitting, came: list[int], staked: Money, result: Money) -> None:
    console, table, french = sitting.console, sitting.game.table, sitting.french
    rows, lines = return_table(table), sum(came)
    names = [*(it.words for it in table.variant.categories), CATEGORIES[-1]]
    sheet(sitting, sitting.say(COMPUTER_SPEED), ANY_KEY)
    console.button(SHEET, keys.SPACE)
    widths = (26, 12, 14)
    console.write(4, 14, columns(sitting.say(words.RUN_COLUMNS).split("|"), widths), HEADING)
    for row, (name, count, usual) in enumerate(zip(names, came, rows, strict=True), 5):
        expected = figures.decimal(lines * usual.chance, 1, french)
        console.write(row, 14, columns([sitting.say(name), count, expected], widths), PAPER)
    returns = (Fraction(staked + result, staked), sum((it.share for it in rows), Fraction()))
    summary = sitting.say(
        words.RUN_SUMMARY,
        sitting.count(lines // sitting.game.lines),
        sitting.money(staked),
        sitting.money(result, signed=True),
        *(sitting.percent(it, 1) for it in returns),
    )
    for row, line in enumerate(wrap(summary, SHEET.inset().width), SHEET.bottom - 3):
        console.centre(row, line, HEADING, SHEET)
    console.key()
