"""The window in which a player defines a game: its wild cards, its hands and their pays."""

from pathlib import Path

from proker.glass import MOST_HANDS, glass_text, read_glass
from proker.poker.categories import Category, category
from proker.poker.doubts import slips_in_pays
from proker.poker.hands import DEUCES, HIGHEST_PAY
from proker.poker.pay_table import PayTable
from proker.poker.variants import WILD_RANKS
from proker.saving import saves
from proker.screens.app import App
from proker.screens.widgets.dialogs import agrees, pick
from proker.screens.widgets.file_chooser import save_with
from proker.screens.widgets.form import Form, Setting
from proker.screens.widgets.slips import as_machine, confirmed
from proker.solver.returns import expected_return
from proker.words import games as words
from proker.words import glass as trouble
from proker.words.casino import GIVE_UP
from proker.words.dialogs import CANCEL, OK
from proker.words.phrase import Complaint, Phrase
from proker.words.settings import EXACT_RETURN
from shared.saving import files

_RANKS = [Phrase(it, it) for it in (*"23456789", "10", *"JQKA")]
_FOUR, _FIVE, _FOUR_DEUCES, _PAIR = "four of a kind", "five of a kind", "four deuces", "pair J-A"
_WITH_WILDS = ("wild royal", _FIVE)
_WITH_DEUCES = (
    _FOUR_DEUCES,
    *(f"{_FIVE} with {it}" for it in ("three deuces", "two deuces", "one deuce")),
)
_ALWAYS = (
    "royal flush",
    "straight flush",
    "full house",
    "flush",
    "straight",
    "three of a kind",
    "two pair",
)
_SETTLE_SECONDS = 0.4  # each change makes a new game to solve, so wait until the typing stops


def define_game(app: App, like: PayTable) -> PayTable | None:
    """A game of the player's own, begun from this one and saved as a glass file. None after Esc."""
    editor = _GlassEditor(app, like)
    untouched = editor.text()
    while True:
        with app.console.overlay():
            editor.draw()
            pressed = editor.form.press(app.console.key())
            if pressed == words.ADD:
                editor.add_hand()
            elif pressed == words.REMOVE:
                editor.remove_hand()
            elif pressed == OK and (table := editor.finish()):
                return table
            elif pressed == CANCEL and (editor.text() == untouched or agrees(app, GIVE_UP)):
                return None


class _GlassEditor:
    """The form's first setting is the wild cards, and the others are the pays of `_hands`."""

    def __init__(self, app: App, like: PayTable) -> None:
        self._app = app
        self._wild = Setting(
            words.WILD, list(WILD_RANKS.values()).index(like.variant.wild), words.WILDS
        )
        self.form = Form(app, words.DEFINE, [], (OK, words.ADD, words.REMOVE, CANCEL))
        self._notes: dict[str, str] = {}  # the return, or what is wrong, by the glass's text
        self._show(dict(zip(like.variant.categories, map(int, like.per_coin), strict=True)))

    @property
    def _wild_rank(self) -> int:
        return list(WILD_RANKS.values())[self._wild.value]

    @property
    def _pays(self) -> dict[Category, int]:
        return dict(zip(self._hands, (it.value for it in self.form.settings[1:]), strict=True))

    def _show(self, pays: dict[Category, int]) -> None:
        self._hands = sorted(pays, key=lambda hand: -pays[hand])
        rows = [Setting(it.words, pays[it], highest=HIGHEST_PAY) for it in self._hands]
        self.form.replace_settings([self._wild, *rows])

    def text(self, *more: str) -> str:
        """The glass as a file would have it."""
        wild = list(WILD_RANKS)[self._wild.value]
        hands = [f"{hand.line} {pay}" for hand, pay in self._pays.items()]
        return "\n".join([f"wild {wild}" if wild else "", *hands, *more])

    def draw(self) -> None:
        app, text = self._app, self.text()
        for hand, setting in zip(self._hands, self.form.settings[1:], strict=True):
            setting.label = (category(hand.line, self._wild_rank) or hand).words
        self.form.footnote = self._notes.get(text, app.say(EXACT_RETURN, "..."))
        self.form.draw()
        if text not in self._notes and app.console.pause(_SETTLE_SECONDS):
            self._notes[text] = self._note(text)
            self.draw()

    def _note(self, text: str) -> str:
        try:
            table = read_glass(text)
        except Complaint as complaint:
            return self._explain(complaint)
        if slip := next(slips_in_pays(as_machine(table)), None):
            return self._app.say(*slip.reason)
        return self._app.say(EXACT_RETURN, self._app.percent(expected_return(table), 4))

    def _explain(self, complaint: Complaint) -> str:
        """What is wrong with the glass, without the line of a file that nobody sees."""
        needy = (it for it in self._hands if it.alike == 5 or 0 not in it.wilds)
        if not self._wild_rank and (hand := next(needy, None)):
            return self._app.say(words.NEEDS_WILD, hand.words)
        if complaint.phrase == trouble.ON_LINE:
            return self._app.say(Phrase("{}", "{}"), complaint.values[1])
        return self._app.explain(complaint)

    def add_hand(self) -> None:
        """Ask for a hand and its pay. It takes the place of the same hand, or of another pair."""
        app, wild = self._app, self._wild_rank
        lines = [
            _FOUR,
            _PAIR,
            *(_WITH_WILDS if wild else ()),
            *(_WITH_DEUCES if wild == DEUCES else ()),
            *_ALWAYS,
        ]
        kinds = [it for line in lines if (it := category(line, wild))]
        names = [app.say(words.ANY_PAIR if it.line == _PAIR else it.words) for it in kinds]
        picked = pick(app, words.ADD, names)
        if picked is None or not (added := _ask_hand(app, kinds[picked], wild)):
            return
        hand, pay = added
        others = {it: paid for it, paid in self._pays.items() if not _is_same_line(it, hand)}
        if len(others) == MOST_HANDS:
            app.tell(app.say(trouble.TOO_MANY, MOST_HANDS))
        else:
            self._show(others | {hand: pay})

    def remove_hand(self) -> None:
        names = [self._app.say(it.label) for it in self.form.settings[1:]]
        first = self.form.row - 1 if 0 < self.form.row <= len(names) else 0
        if names and (picked := pick(self._app, words.REMOVE, names, first)) is not None:
            self._show({it: pay for it, pay in self._pays.items() if it != self._hands[picked]})

    def finish(self) -> PayTable | None:
        """Check the glass, and save it under a name, which is the game's."""
        app, saved = self._app, list[PayTable]()
        try:
            machine = confirmed(app, as_machine(read_glass(self.text())), None, slips_in_pays)
            if not machine:
                return None

            def save(path: Path) -> None:
                table = read_glass(self.text(f"coins {machine.coins}", f"name {path.stem}"))
                with files.reporting(path.parent.name, "made"):
                    path.parent.mkdir(exist_ok=True)
                files.save(path, glass_text(table).encode())
                saved.append(table)

            save_with(app, words.NAME_IT, saves.GLASS_SUFFIX, save)
        except Complaint as complaint:
            app.tell(self._explain(complaint))
        return saved[0] if saved else None


def _is_same_line(one: Category, other: Category) -> bool:
    return one.line == other.line or all(it.line.startswith("pair") for it in (one, other))


def _ask_hand(app: App, kind: Category, wild: int) -> tuple[Category, int] | None:
    """A hand of this kind, with its ranks and kickers where it has them, and its pay."""

    def span(first: Phrase, last: Phrase) -> list[Setting]:
        return [Setting(first, 0, _RANKS), Setting(last, len(_RANKS) - 1, _RANKS)]

    ranks, kickers = span(words.FROM_RANK, words.TO_RANK), span(words.FROM_KICKER, words.TO_KICKER)
    lowest = Setting(words.LOWEST_PAIR, _RANKS.index(Phrase("J", "J")), _RANKS)
    spelling, choices = {
        _FOUR: ("four {}-{} with {}-{}", ranks + kickers),
        _FIVE: ("five {}-{}", ranks),
        _FOUR_DEUCES: ("four deuces with {}-{}", kickers),
        _PAIR: ("pair {}-A", [lowest]),
    }.get(kind.line, (kind.line, []))
    pay = Setting(words.PAY, 1, highest=HIGHEST_PAY)
    form = Form(app, words.ADD, [*choices, pay], (OK, CANCEL))
    form.move_to(0)
    while True:
        hand = category(spelling.format(*(_RANKS[it.value].english for it in choices)), wild)
        form.footnote = app.say(hand.words if hand else words.BAD_RANGE)
        with app.console.overlay():
            form.draw()
            pressed = form.press(app.console.key())
        if pressed == CANCEL:
            return None
        if pressed == OK and hand:
            return hand, pay.value
