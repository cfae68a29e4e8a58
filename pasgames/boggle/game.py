"""The questions of BOGGLE, alone and for two."""

from collections.abc import Callable
from functools import partial
from string import digits

from pasgames.boggle import rules
from pasgames.boggle.hints import next_hint
from pasgames.boggle.rules import DIGITS, GAVE_UP, IN_WORDS, Match, Round, clues, parse_code
from pasgames.boggle.screen import NOTE_KEYS, Board, Setting
from pasgames.kit import puzzle
from pasgames.kit.for_two import Duel, RoundForTwo
from pasgames.kit.program import ForTwo, game
from pasgames.kit.puzzle import GIVE_UP, HINT, NOTES, Pressed
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from shared.errors import Refused
from shared.runner.game_options import Option
from shared.runner.help import Help
from shared.saving.records import Measure, in_units
from shared.screen import keys
from shared.widgets.line_editor import LineEditor

HELP = Help(
    (
        "Guess the secret digits, in as few tries as you can.",
        "A white peg is a right digit in its right place.",
        "A black peg is a right digit in the wrong place.",
    ),
    """
A digit may come more than once. The pegs are the other way round from the board game's.

N   Notes. Space or a click crosses a digit off in one place, and typing
    it crosses it off in all.
H   A hint: something that your clues prove, and which guesses prove it
G   Give up, and see the code
F3  Three, four or five digits. Three, or a hint, sets no record.

For two, each sets a code for the other. Fewer guesses win a point.
""",
)
LENGTH = Option(
    "length",
    "Digits",
    {"Four, as the original": rules.ORIGINAL, "Three": rules.EASIER, "Five": rules.HARDER},
    "From the next code, if you have begun. Three sets no record.",
)


class _Cracker:
    """Plays one code to its end. `keep` saves the round as it now is."""

    def __init__(
        self,
        ui: UI,
        now: Round,
        keep: Callable[[], None],
        status: Callable[[str], None],
        aids: tuple[str, ...],
    ) -> None:
        self._ui, self._now, self._keep, self._status, self._aids = ui, now, keep, status, aids
        self._board = Board(now, aids)

    def crack(self) -> None:
        self._ui.clear()
        self._status(f"Guesses {self._now.count} ")
        while not self._now.is_over:
            if self._now.cursor:
                self._take_note(*self._now.cursor)
            else:
                self._take_guess()
            self._keep()
            self._status(f"Guesses {self._now.count} ")
        self._board.draw(self._ui.console)
        self._ui.cheer(self._now.is_won)

    def _take_guess(self) -> None:
        ui, now, others = self._ui, self._now, (NOTES, GIVE_UP)
        answer = puzzle.ask_or_key(
            ui, "Your guess?", self._parse, others, self._while_typing, self._board
        )
        if answer == Pressed(NOTES):
            now.cursor = 0, 0
        elif answer == Pressed(GIVE_UP) and puzzle.confirm_giving_up(ui):
            now.give_up()
        elif isinstance(answer, str):
            now.guess(answer)
            self._board.lit = ()
            ui.say("{}: {} white, {} black.".format(answer, *clues(now.secret, answer)))

    def _parse(self, text: str) -> str:
        if (code := parse_code(text, self._now.length)) in self._now.guesses:
            raise Refused(f"You have tried {code} already. That costs nothing.")
        return code

    def _while_typing(self, key: str, editor: LineEditor) -> bool:
        """A click on the notes, or a hint, leaves a half-typed guess as it is."""
        if key in NOTE_KEYS:
            place, digit = NOTE_KEYS[key]
            self._now.cross(digit, [place])
        elif key == HINT:
            self._give_hint()
        else:
            return False
        self._keep()
        self._board.draw(self._ui.console, editor.text)
        return True

    def _give_hint(self) -> None:
        if HINT not in self._aids:
            self._ui.complain("There are no hints in a game for two.")
        elif not self._now.guesses:
            self._ui.complain("Make a guess first. A hint reasons from your clues.")
        else:
            hint = next_hint(self._now)
            self._now.take_hint(hint.notes)
            self._board.lit = hint.numbers
            self._ui.say(hint.reason, puzzle.HINT_TONE)

    def _take_note(self, place: int, digit: int) -> None:
        ui, now = self._ui, self._now
        hints = [
            ("Arrows", "Move"),
            ("Space", "Cross off"),
            ("0-9", "Everywhere"),
            ("Enter", "Done"),
        ]
        wanted = [*keys.STEPS, *NOTE_KEYS, *digits, keys.SPACE, keys.ENTER, NOTES]
        self._board.draw(ui.console)
        ui.prompt(f"Notes: {digit} in place {place + 1}.", hints)
        key = ui.ask.key(wanted, "Use the arrows, Space, a digit or Enter.")
        if key in (keys.ENTER, NOTES):
            now.cursor = None
        elif key in keys.STEPS:
            down, across = keys.STEPS[key]
            now.cursor = (place + down) % now.length, (digit + across) % len(DIGITS)
        elif key in digits:
            now.cursor = place, int(key)
            now.cross(int(key), range(now.length))
        else:
            place, digit = now.cursor = NOTE_KEYS.get(key, (place, digit))
            now.cross(digit, [place])


def _keep(save: Save[Round], now: Round) -> None:
    score = now.count if now.may_set_record else None
    save.keep(now, Result(now.is_won, score) if now.is_over else None)


def play(ui: UI, save: Save[Round]) -> None:
    now = save.waiting
    if not now or (now.length != ui.option(LENGTH) and not now.is_under_way):
        now = rules.new_round(ui.option(LENGTH), ui.chance)
    while True:
        ui.say(f"I have {IN_WORDS[now.length]} digits. Repeats are allowed.")
        _Cracker(ui, now, partial(_keep, save, now), ui.status, puzzle.AIDS).crack()
        won = f"Cracked! It was {now.secret}, found at guess {now.count}."
        words = won + puzzle.no_record(now.had_hint) if now.is_won else f"It was {now.secret}."
        ui.finish(words, now.is_won)
        ui.ask.again()
        now = rules.new_round(ui.option(LENGTH), ui.chance)


def _keep_for_two(duel: Duel[Match], match: Match, now: Round) -> None:
    if not now.is_over:
        duel.keep(match)
    elif match.to_beat in (0, match.taken):
        duel.keep(match, RoundForTwo((0, 0), None))
    else:
        winner = (duel.second if match.taken < match.to_beat else duel.first).number
        duel.keep(match, RoundForTwo((1 - winner, winner), winner))


def _set_code(ui: UI, duel: Duel[Match], length: int) -> Round:
    duel.hand_over(duel.first, "sets a code", is_secret=True)
    ui.say(f"Choose {IN_WORDS[length]} digits for {duel.second.name}. Repeats are allowed.")
    return Round(ui.ask.text("Your code?", partial(parse_code, length=length), aid=Setting(length)))


def play_for_two(ui: UI, duel: Duel[Match]) -> None:
    match = duel.waiting or Match(ui.option(LENGTH))
    while True:
        if not (match.to_beat or match.round):  # both codes of a pair have the same length
            match.length = ui.option(LENGTH)
        now = match.round = match.round or _set_code(ui, duel, match.length)
        duel.keep(match)
        if not (now.guesses or now.is_over):
            duel.hand_over(duel.second, "cracks it")
        took = "gave up" if match.to_beat == GAVE_UP else f"took {match.to_beat}"
        rival = f" {duel.first.name} {took}." if match.to_beat else ""
        ui.say(f"{duel.second.name}, find the {IN_WORDS[now.length]} digits.{rival}")
        keep = partial(_keep_for_two, duel, match, now)
        _Cracker(ui, now, keep, duel.status, puzzle.AIDS_FOR_TWO).crack()
        if match.to_beat:
            duel.finish(_verdict_for_two(match, now))
            duel.again()
        else:
            ui.say(_verdict_for_two(match, now))
            duel.swap()
        duel.keep(match := match.following())


def _verdict_for_two(match: Match, now: Round) -> str:
    if not now.is_won:
        return f"It was {now.secret}."
    if not match.to_beat:
        return f"Cracked at guess {now.count}: the score to beat."
    against = "" if match.to_beat == GAVE_UP else f", against {match.to_beat}"
    return f"Cracked at guess {now.count}{against}."


RECORD = Measure(in_units("guess", "guesses"), min)
PROGRAM = game("boggle", Round, play, HELP, options=(LENGTH,), for_two=ForTwo(Match, play_for_two))
