"""The course of a game: bet, deal, choose, draw, then Keep or Risk."""

from argparse import Namespace
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial

from proker.commands.pays import machine_of
from proker.poker import risk, rules
from proker.poker.game import Hand, Mistake
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.saving import saves
from proker.screens import coach, drawing, menus
from proker.screens.scene import CARD_KEYS, Button, Scene
from proker.screens.sitting import NewGame, Quit, Sitting
from proker.screens.training import load_training
from proker.words import play as words
from proker.words.casino import CASINO, DEAL_NOW, FIXED_BET, LINE_WON, LINES_WON
from proker.words.file_trouble import worded
from proker.words.hands import PLURAL_RANKS
from proker.words.menus import ALL_HOLDS, HELP, QUIT
from proker.words.phrase import Complaint, Phrase, Words
from proker.words.saving import CONFIG_LEFT, CONFIG_UNUSED, SAVED, SET_ASIDE, TOO_NEW
from proker.words.training import CAREFUL
from shared.art import tunes
from shared.errors import FileProblem, TooLarge
from shared.runner.program import Context
from shared.screen import keys

_FLIP_SECONDS, _COMPUTER_SECONDS, _LOOK_SECONDS = 0.06, 0.7, 1.1
_BET_STEPS = {keys.UP: 1, keys.DOWN: -1, keys.RIGHT: 10, keys.LEFT: -10}
_HELP = Button("?", "?", (HELP,))
_CASINO = Button("$", "$", (CASINO,))
_QUIT = Button("Q", "Q", (QUIT,))


def play(context: Context) -> str | None:
    sitting = Sitting(context)
    _open(sitting, context.options)
    try:
        with context.console.mouse(), suppress(Quit):
            while True:
                with suppress(NewGame):
                    _play_game(sitting)
        sitting.saver.insist(partial(_save_all, sitting))
    except BaseException:
        try:  # a last try, with nobody left to ask
            _save_all(sitting)
        except FileProblem as problem:
            raise FileProblem(worded(problem, sitting.french)) from problem
        raise
    last, kept = sitting.saver.autosave.path, sitting.saver.autosave.set_aside
    notes = [sitting.say(SAVED, f"{saves.DATA_FOLDER}/{last.name}")] if last else []
    return " ".join(notes + [sitting.say(SET_ASIDE, path.name) for path in kept])


def _open(sitting: Sitting, options: Namespace) -> None:
    autosave, game_name = sitting.saver.autosave, getattr(options, "game", None)
    casino_machine, lines = machine_of(options), getattr(options, "plays", None)
    try:
        autosave.config = saves.load_config(sitting.folder)
    except (Complaint, FileProblem) as trouble:
        is_newer = isinstance(trouble, Complaint) and trouble.phrase == TOO_NEW
        outcome = CONFIG_LEFT if is_newer or isinstance(trouble, TooLarge) else CONFIG_UNUSED
        sitting.tell(f"{sitting.explain(trouble)}\n{sitting.say(outcome)}")
    if game_name and autosave.config.rules.table.variant.name != game_name:  # for today only
        house = autosave.config.rules.paying(PayTable(GAMES[game_name]))
        autosave.config = autosave.config._replace(rules=house)
    sitting.preferences, sitting.house_rules = autosave.config
    load_training(sitting)
    if casino_machine:
        lines = lines or casino_machine.lines
        sitting.game = sitting.fresh_game_on(casino_machine._replace(lines=lines))
    else:
        sitting.game = sitting.fresh_game(sitting.house_rules, lines or 1)
    if (last := autosave.last_game()) and not last.is_over:
        sitting.offered = last


def _save_changed_settings(sitting: Sitting) -> None:
    saver = sitting.saver
    if sitting.config != saver.autosave.config and not saver.has_given_up:
        sitting.console.show()
        sitting.save(partial(saver.autosave.save_config, sitting.config))


def _save_all(sitting: Sitting) -> None:
    try:
        sitting.keep_last_game()
    finally:
        sitting.saver.autosave.save_config(sitting.config)


def _play_game(sitting: Sitting) -> None:
    game = sitting.game
    scene = Scene([None] * 5, hand_number=game.hands, lines=game.lines)
    sitting.mark_checkpoint()
    while not game.is_over:
        if not game.is_dealt:
            _bet(sitting, scene)
        hand, sitting.offered = Hand(game), None
        scene = Scene([None] * 5, hand_number=hand.number, lines=game.lines)
        _save_the_deal(sitting, scene)
        _turn_up(sitting, scene, hand)
        own_hold = _choose(sitting, scene)
        hand.draw(scene.hold)
        _show_at_once(sitting, scene)
        _mark_as_if_kept(sitting, hand)
        if own_hold is not None:
            coach.remember(sitting, scene.dealt, own_hold, game.stake)
        _turn_up(sitting, scene, hand)
        _turn_up_lines(sitting, scene, hand)
        scene = _settle(sitting, scene, hand)
        sitting.mark_checkpoint()
    ending = words.BROKE if game.is_broke else words.LAST_HAND
    scene.prompt, scene.is_over = [*scene.prompt, (ending,)], True
    scene.buttons = [[Button(keys.ENTER, words.RETURN, (words.REPLAY,))], [_QUIT]]
    _await(sitting, scene, [keys.ENTER], None)
    menus.restart(sitting)


def _save_the_deal(sitting: Sitting, scene: Scene) -> None:
    """Save before a card shows, so that leaving cannot undo the bet."""
    drawing.draw(sitting, scene)
    sitting.console.show()
    sitting.mark_checkpoint()
    sitting.save(sitting.keep_last_game)


def _mark_as_if_kept(sitting: Sitting, hand: Hand) -> None:
    """Whoever leaves before deciding on a Risk leaves with the winnings."""
    sitting.mark_checkpoint()
    sitting.checkpoint.money += hand.winnings
    sitting.checkpoint.change_bet(0)
    sitting.save(sitting.keep_last_game)


def _show_at_once(sitting: Sitting, scene: Scene) -> None:
    """The discards go before the hand is saved, and its result shows only after."""
    held = [card if scene.hold >> place & 1 else None for place, card in enumerate(scene.cards)]
    drawing.draw(sitting, replace(scene, cards=held, choosing=False, prompt=[]))
    sitting.console.show()


def _await(
    sitting: Sitting, scene: Scene, wanted: Collection[str], computer: Callable[[], str] | None
) -> str:
    """The next of the wanted keys, from the player or the computer. Other keys are served here."""
    console = sitting.console
    while True:
        if computer and sitting.preferences.computer:
            drawing.draw(
                sitting, replace(scene, prompt=[*scene.prompt[:-1], (words.COMPUTER_PLAYS,)])
            )
            _save_changed_settings(sitting)
            key = console.key_within(_COMPUTER_SECONDS / (8 if sitting.computer_is_quick else 1))
            sitting.news = []
            if key is None:
                return computer()
            sitting.preferences = sitting.preferences._replace(computer=False)
            sitting.news = [(words.YOUR_TURN,)]
            if keys.command(key) != _QUIT.key:
                continue
        else:
            drawing.draw(sitting, scene)
            _save_changed_settings(sitting)
            if sitting.preferences.coach and coach.prepare_chart(sitting):
                continue
            key, sitting.news = console.key(), []
        if sitting.offered and key == keys.TAB:
            menus.resume(sitting, sitting.offered, (words.CONTINUED,))
        command = keys.command(key)
        if sitting.preferences.show_best:
            scene.note_help()
        if command in wanted:
            return command
        if not keys.clicked_at(key) and not menus.serve(sitting, scene, command):
            sitting.news = [(words.NOT_NOW,)]


def _bet(sitting: Sitting, scene: Scene) -> None:
    game = sitting.game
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
    while (
        key := _await(sitting, scene, [keys.ENTER, *_BET_STEPS], lambda: keys.ENTER)
    ) != keys.ENTER:
        before = game.bet
        game.change_bet(_BET_STEPS[key])
        if game.machine:
            sitting.news = [(FIXED_BET, sitting.money(game.bet))]
        elif game.bet == before:
            sitting.news = [(words.BET_LIMIT, sitting.money(1), sitting.money(game.highest_bet))]
        sitting.mark_checkpoint()


def _turn_up(sitting: Sitting, scene: Scene, hand: Hand) -> None:
    """Turn over, one by one, the cards that are not held. Any key hurries it."""
    scene.choosing, scene.prompt = False, []
    places = [place for place in range(5) if not scene.hold >> place & 1]
    cards = [None if place in places else card for place, card in enumerate(hand.cards)]
    sitting.console.play(tunes.DEAL[: 2 * len(places)])
    for place in places:
        drawing.draw(sitting, replace(scene, cards=cards))
        if not sitting.console.pause(_FLIP_SECONDS):
            break
        cards[place] = hand.cards[place]
    scene.cards, scene.dealt = tuple(hand.cards), scene.dealt or tuple(hand.cards)


def _turn_up_lines(sitting: Sitting, scene: Scene, hand: Hand) -> None:
    for shown in range(1, len(hand.lines)):
        drawing.draw(sitting, replace(scene, drawn=hand.lines[:shown]))
        if not sitting.console.pause(2 * _FLIP_SECONDS):
            break
    scene.drawn = hand.lines


def _choose(sitting: Sitting, scene: Scene) -> int | None:
    """Returns the hold that the player first meant to draw to, if they had no help with it."""

    def computer() -> str:
        return keys.ENTER if was_helped and scene.hold == sitting.rank(scene.dealt)[0].mask else "B"

    scene.choosing, scene.prompt = True, [(words.CHOOSE_CARDS,)]
    scene.buttons = [
        [Button(keys.ENTER, words.RETURN, (words.DRAW,))],
        [Button("B", words.BEST_KEY, (words.BEST_CHOICE,))],
        [Button("H", "H", (ALL_HOLDS,))],
    ]
    was_helped, own_hold, warned = False, None, set[int]()
    while True:
        backs_out = [keys.ESCAPE] * any(said[0] == CAREFUL for said in sitting.news)
        key = _await(sitting, scene, [keys.ENTER, "B", "M", *CARD_KEYS, *backs_out], computer)
        if key == keys.ESCAPE:
            warned.discard(scene.hold)
        scene.hold ^= CARD_KEYS.get(key, 0)
        if key in ("B", "M"):
            scene.hold, was_helped = sitting.rank(scene.dealt)[0].mask, True
        if key != keys.ENTER:
            continue
        if not (was_helped or scene.was_shown_best) and own_hold is None:
            own_hold = scene.hold
        if scene.hold in warned or not _warns(sitting, scene):
            break
        warned.add(scene.hold)
    if sitting.preferences.coach and own_hold is not None:
        _grade(sitting, scene, own_hold)
    return own_hold


def _warns(sitting: Sitting, scene: Scene) -> bool:
    if not sitting.training.warn:
        return False
    coach.await_standard(sitting)
    judged = coach.judge(sitting, scene.dealt, scene.hold, sitting.game.stake)
    if judged.is_mistake:
        sitting.news = [(CAREFUL, coach.given_up(sitting, judged))]
        sitting.console.beep()
    return judged.is_mistake


def _grade(sitting: Sitting, scene: Scene, own_hold: int) -> None:
    """The score is for the first choice. The lesson is about the hold that is drawn to."""

    def mistake(hold: int) -> Mistake | None:
        made = Mistake(tuple(scene.dealt), hold, sitting.game.stake)
        return made if coach.judge(sitting, *made).is_mistake else None

    coach.await_standard(sitting)
    sitting.game.grade(mistake(own_hold))
    scene.lesson = mistake(scene.hold)
    if not scene.lesson:
        scene.praise()


def _settle(sitting: Sitting, scene: Scene, hand: Hand) -> Scene:
    """Pay the hand, after any Risk. Returns the scene to leave on the table."""
    variant = sitting.game.table.variant
    scene.category = hand.category if hand.category < len(variant.categories) else None
    outcome: Words = (words.LOST,)
    has_pair = len({it.rank for it in hand.cards}) < 5
    if scene.lines == 1 and scene.category is None and variant.high_ranks and has_pair:
        outcome = (words.LOW_PAIR, PLURAL_RANKS[min(variant.high_ranks)])
    if hand.winnings:
        outcome = _win(sitting, hand)
        if not sitting.console.play(tunes.PAY):
            sitting.console.beep()
    shown = scene
    while hand.may_risk:
        key = _keep_or_risk(sitting, shown, hand, outcome)
        if key not in (keys.UP, keys.DOWN):
            outcome = (words.KEPT, sitting.money(hand.winnings))
            break
        shown = replace(shown, cards=[hand.to_beat, None], at_stake=hand.winnings)
        outcome = _risk(sitting, shown, hand, higher=key == keys.UP)
    hand.keep()
    scene.prompt = [outcome]
    return scene


def _win(sitting: Sitting, hand: Hand) -> Words:
    game, won = sitting.game, sitting.money(hand.winnings)
    if game.lines == 1:
        return words.WON, game.table.variant.categories[hand.category].words, won
    paid = sum(line.pay > 0 for line in hand.lines)
    return (LINE_WON, game.lines, won) if paid == 1 else (LINES_WON, paid, game.lines, won)


def _keep_or_risk(sitting: Sitting, scene: Scene, hand: Hand, outcome: Words) -> str:
    house = sitting.game.rules

    def computer() -> str:
        guess = risk.computer_guess(hand.to_beat, hand.risks_won, house, sitting.preferences)
        return {True: keys.UP, False: keys.DOWN, None: keys.ENTER}[guess]

    def odds(higher: bool) -> str:
        chance = risk.chance(hand.to_beat, higher, house.equal_card)
        return f"{hand.to_beat.label} {sitting.percent(chance, 0):>4}"

    scene.prompt = [outcome, (words.KEEP_OR_RISK,)]
    scene.buttons = [
        [Button(keys.ENTER, words.KEEP_KEY, (words.KEEP,))],
        [Button(keys.UP, "↑", (words.HIGHER, odds(True)))],
        [Button(keys.DOWN, "↓", (words.LOWER, odds(False)))],
    ]
    return _await(sitting, scene, [keys.ENTER, "K", "G", keys.UP, keys.DOWN], computer)


def _risk(sitting: Sitting, scene: Scene, hand: Hand, higher: bool) -> Words:
    to_beat = hand.to_beat
    turned, result = hand.risk(higher)
    _mark_as_if_kept(sitting, hand)
    phrase = {rules.WINS: words.RISK_WON, rules.LOSES: words.RISK_LOST}.get(
        result, words.RISK_AGAIN
    )
    sitting.console.play(tunes.MISS if result == rules.LOSES else tunes.MATCH)
    outcome = (phrase, turned.label, sitting.money(hand.winnings))
    drawing.draw(sitting, replace(scene, prompt=[], buttons=()))
    if sitting.console.pause(4 * _FLIP_SECONDS):
        shown = replace(scene, cards=[to_beat, turned], prompt=[outcome], buttons=())
        drawing.draw(sitting, replace(shown, at_stake=hand.winnings or scene.at_stake))
        sitting.console.pause(_LOOK_SECONDS)
    scene.cards, scene.at_stake = [hand.to_beat, None], hand.winnings
    return outcome
