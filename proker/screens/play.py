"""The course of a game: bet, deal, choose, draw, then Keep or Risk."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from proker.poker import risk, rules
from proker.poker.game import Hand
from proker.screens import menus
from proker.screens.app import App
from proker.screens.table import coach, drawing
from proker.screens.table.scene import CARD_KEYS, Button, Scene
from proker.words import play as words
from proker.words.casino import CASINO, DEAL_NOW, FIXED_BET, LINE_WON, LINES_WON
from proker.words.hands import PLURAL_RANKS
from proker.words.menus import ALL_HOLDS, HELP, QUIT
from proker.words.phrase import Phrase, Words
from proker.words.training import CAREFUL
from shared.art import tunes
from shared.screen import keys

_FLIP_SECONDS, _COMPUTER_SECONDS, _LOOK_SECONDS = 0.06, 0.7, 1.1
_BET_STEPS = {keys.UP: 1, keys.DOWN: -1, keys.RIGHT: 10, keys.LEFT: -10}
_HELP = Button("?", "?", (HELP,))
_CASINO = Button("$", "$", (CASINO,))
_QUIT = Button("Q", "Q", (QUIT,))


def _save_changed_settings(app: App) -> None:
    saver = app.saver
    if app.config != saver.autosave.config and not saver.has_given_up:
        app.console.show()
        app.save(partial(saver.autosave.save_config, app.config))


def play_game(app: App) -> None:
    """Play the game in hand until another takes its place, which raises NewGame."""
    game = app.game
    scene = Scene([None] * 5, hand_number=game.hands, lines=game.lines)
    app.mark_checkpoint()
    while not game.is_over:
        if not game.is_dealt:
            _bet(app, scene)
        hand, app.offered = Hand(game), None
        scene = Scene([None] * 5, hold=game.hold, hand_number=hand.number, lines=game.lines)
        _save_the_deal(app, scene)
        _turn_up(app, scene, hand)
        own_hold = _choose(app, scene)
        hand.draw(scene.hold)
        _show_at_once(app, scene)
        _mark_as_if_kept(app, hand)
        if own_hold is not None:
            coach.remember(app, scene.dealt, own_hold)
        _turn_up(app, scene, hand)
        _turn_up_lines(app, scene, hand)
        scene = _settle(app, scene, hand)
        app.mark_checkpoint()
    ending = words.BROKE if game.is_broke else words.LAST_HAND
    scene.prompt, scene.is_over = [*scene.prompt, (ending,)], True
    scene.buttons = [[Button(keys.ENTER, words.RETURN, (words.REPLAY,))], [_QUIT]]
    _await(app, scene, [keys.ENTER], None)
    menus.restart(app)


def _save_the_deal(app: App, scene: Scene) -> None:
    """Save before a card shows, so that leaving cannot undo the bet."""
    drawing.draw(app, scene)
    app.console.show()
    app.mark_checkpoint()
    app.save(app.keep_last_game)


def _mark_as_if_kept(app: App, hand: Hand) -> None:
    """Save with the winnings kept, for a player who leaves before deciding on a Risk."""
    app.mark_checkpoint()
    app.checkpoint.money += hand.winnings
    app.checkpoint.change_bet(0)
    app.save(app.keep_last_game)


def _show_at_once(app: App, scene: Scene) -> None:
    """Take the discards away at once, since the result may show only after it is saved."""
    held = [card if scene.hold >> place & 1 else None for place, card in enumerate(scene.cards)]
    drawing.draw(app, replace(scene, cards=held, choosing=False, prompt=[]))
    app.console.show()


def _await(
    app: App, scene: Scene, wanted: Collection[str], computer: Callable[[], str] | None
) -> str:
    """The next of the wanted keys, from the player or the computer. Other keys are served here."""
    console = app.console
    while True:
        if computer and app.preferences.computer and not app.offered:
            drawing.draw(app, replace(scene, prompt=[*scene.prompt[:-1], (words.COMPUTER_PLAYS,)]))
            _save_changed_settings(app)
            key = console.key_within(_COMPUTER_SECONDS / (8 if app.computer_is_quick else 1))
            app.news = []
            if key is None:
                return computer()
            app.preferences = app.preferences._replace(computer=False)
            app.news = [(words.YOUR_TURN,)]
            if keys.command(key) != _QUIT.key:
                continue
        else:
            drawing.draw(app, scene)
            _save_changed_settings(app)
            if app.preferences.coach and coach.prepare_chart(app):
                continue
            key, app.news = console.key(), []
        if app.offered and key in (keys.SPACE, keys.TAB):
            menus.resume(app, app.offered, (words.CONTINUED,))
        command = keys.command(key)
        if app.preferences.show_best:
            scene.was_shown_best = True
        if command in wanted:
            return command
        if not keys.clicked_at(key) and not menus.serve(app, scene, command):
            app.news = [(words.NOT_NOW,)]


def _bet(app: App, scene: Scene) -> None:
    game = app.game
    scene.at_bet = True
    opening = DEAL_NOW if game.machine else words.PLACE_BET
    scene.prompt = [*scene.prompt, (words.NEXT_HAND if scene.prompt else opening,)]
    arrows = [
        Button(key, glyph, (Phrase(f"{step:+}", f"{step:+}"),))
        for (key, step), glyph in zip(_BET_STEPS.items(), "↑↓→←", strict=True)
    ]
    scene.buttons = [[Button(keys.ENTER, words.RETURN, (words.DEAL,))], arrows, [_HELP, _QUIT]]
    if game.machine:
        scene.buttons = [scene.buttons[0], [_CASINO], scene.buttons[2]]
    while (key := _await(app, scene, [keys.ENTER, *_BET_STEPS], lambda: keys.ENTER)) != keys.ENTER:
        before = game.bet
        game.change_bet(_BET_STEPS[key])
        if game.machine:
            app.news = [(FIXED_BET, app.money(game.bet))]
        elif game.bet == before:
            app.news = [(words.BET_LIMIT, app.money(1), app.money(game.highest_bet))]
        app.mark_checkpoint()


def _turn_up(app: App, scene: Scene, hand: Hand) -> None:
    """Turn over, one by one, the cards that are not held. Any key hurries it."""
    scene.choosing, scene.prompt = False, []
    places = [place for place in range(5) if not scene.hold >> place & 1]
    cards = [None if place in places else card for place, card in enumerate(hand.cards)]
    app.console.play(tunes.DEAL[: 2 * len(places)])
    for place in places:
        drawing.draw(app, replace(scene, cards=cards))
        if not app.console.pause(_FLIP_SECONDS):
            break
        cards[place] = hand.cards[place]
    scene.cards, scene.dealt = tuple(hand.cards), scene.dealt or tuple(hand.cards)


def _turn_up_lines(app: App, scene: Scene, hand: Hand) -> None:
    for shown in range(1, len(hand.lines)):
        drawing.draw(app, replace(scene, drawn=hand.lines[:shown]))
        if not app.console.pause(2 * _FLIP_SECONDS):
            break
    scene.drawn = hand.lines


def _choose(app: App, scene: Scene) -> int | None:
    """Let the player hold cards. Returns their first choice, if they had no help with it."""

    def computer() -> str:
        return keys.ENTER if was_helped and scene.hold == app.rank(scene.dealt)[0].mask else "B"

    scene.choosing, scene.prompt = True, [(words.CHOOSE_CARDS,)]
    scene.buttons = [
        [Button(keys.ENTER, words.RETURN, (words.DRAW,))],
        [Button("B", words.BEST_KEY, (words.BEST_CHOICE,))],
        [Button("H", "H", (ALL_HOLDS,))],
    ]
    was_helped, own_hold, warned = False, None, set[int]()
    while True:
        backs_out = [keys.ESCAPE] if any(said[0] == CAREFUL for said in app.news) else []
        key = _await(app, scene, [keys.ENTER, "B", "M", *CARD_KEYS, *backs_out], computer)
        if key == keys.ESCAPE:
            warned.discard(scene.hold)
        scene.hold ^= CARD_KEYS.get(key, 0)
        if key in ("B", "M"):
            scene.hold, was_helped = app.rank(scene.dealt)[0].mask, True
            app.news = [] if scene.hold else [(words.DRAW_FIVE,)]
        app.game.hold = scene.hold
        app.mark_checkpoint()
        if key != keys.ENTER:
            continue
        if not (was_helped or scene.was_shown_best) and own_hold is None:
            own_hold = scene.hold
        if scene.hold in warned or not _warns(app, scene):
            break
        warned.add(scene.hold)
    if app.preferences.coach and own_hold is not None:
        _grade(app, scene, own_hold)
    return own_hold


def _warns(app: App, scene: Scene) -> bool:
    if not app.training.warn:
        return False
    coach.await_standard(app)
    judged = coach.judge(app, scene.dealt, scene.hold, app.game.stake)
    if judged.is_mistake:
        app.news = [(CAREFUL, coach.given_up(app, judged))]
        app.console.beep()
    return judged.is_mistake


def _grade(app: App, scene: Scene, own_hold: int) -> None:
    """Score the first choice, and give the verdict on the hold that is drawn to."""

    def is_mistake(hold: int) -> bool:
        return coach.judge(app, scene.dealt, hold, app.game.stake).is_mistake

    coach.await_standard(app)
    app.game.grade(is_right=not is_mistake(own_hold))
    scene.is_faulted = is_mistake(scene.hold)
    scene.is_praised = not scene.is_faulted


def _settle(app: App, scene: Scene, hand: Hand) -> Scene:
    """Pay the hand, after any Risk. Returns the scene to leave on the table."""
    variant = app.game.table.variant
    scene.category = hand.category if hand.category < len(variant.categories) else None
    outcome: Words = (words.LOST,)
    has_pair = len({it.rank for it in hand.cards}) < 5
    if scene.lines == 1 and scene.category is None and variant.high_ranks and has_pair:
        outcome = (words.LOW_PAIR, PLURAL_RANKS[min(variant.high_ranks)])
    if hand.winnings:
        outcome = _win(app, hand)
        if not app.console.play(tunes.PAY):
            app.console.beep()
    shown = scene
    while hand.may_risk:
        key = _keep_or_risk(app, shown, hand, outcome)
        if key not in (keys.UP, keys.DOWN):
            outcome = (words.KEPT, app.money(hand.winnings))
            break
        shown = replace(shown, cards=[hand.to_beat, None], at_stake=hand.winnings)
        outcome = _risk(app, shown, hand, higher=key == keys.UP)
    hand.keep()
    scene.prompt = [outcome]
    return scene


def _win(app: App, hand: Hand) -> Words:
    game, won = app.game, app.money(hand.winnings)
    if game.lines == 1:
        return words.WON, game.table.variant.categories[hand.category].words, won
    paid = sum(line.pay > 0 for line in hand.lines)
    return (LINE_WON, game.lines, won) if paid == 1 else (LINES_WON, paid, game.lines, won)


def _keep_or_risk(app: App, scene: Scene, hand: Hand, outcome: Words) -> str:
    house = app.game.rules

    def computer() -> str:
        guess = risk.computer_guess(hand.to_beat, hand.risks_won, house, app.preferences)
        return {True: keys.UP, False: keys.DOWN, None: keys.ENTER}[guess]

    def odds(higher: bool) -> str:
        chance = risk.chance(hand.to_beat, higher, house.equal_card)
        return f"{hand.to_beat.label} {app.percent(chance, 0):>4}"

    scene.prompt = [outcome, (words.KEEP_OR_RISK,)]
    scene.buttons = [
        [Button(keys.ENTER, words.RETURN, (words.KEEP,))],
        [Button(keys.UP, "↑", (words.HIGHER, odds(True)))],
        [Button(keys.DOWN, "↓", (words.LOWER, odds(False)))],
    ]
    return _await(app, scene, [keys.ENTER, "K", "G", keys.UP, keys.DOWN], computer)


def _risk(app: App, scene: Scene, hand: Hand, higher: bool) -> Words:
    to_beat = hand.to_beat
    turned, result = hand.risk(higher)
    _mark_as_if_kept(app, hand)
    phrase = {rules.WINS: words.RISK_WON, rules.LOSES: words.RISK_LOST}.get(
        result, words.RISK_AGAIN
    )
    app.console.play(tunes.MISS if result == rules.LOSES else tunes.MATCH)
    outcome = (phrase, turned.label, app.money(hand.winnings))
    drawing.draw(app, replace(scene, prompt=[], buttons=()))
    if app.console.pause(4 * _FLIP_SECONDS):
        shown = replace(scene, cards=[to_beat, turned], prompt=[outcome], buttons=())
        drawing.draw(app, replace(shown, at_stake=hand.winnings or scene.at_stake))
        app.console.pause(_LOOK_SECONDS)
    scene.cards, scene.at_stake = [hand.to_beat, None], hand.winnings
    return outcome
