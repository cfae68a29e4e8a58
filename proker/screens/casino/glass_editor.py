"""The window in which a player defines a game: its wild cards, its hands and their pays."""

from collections.abc import Iterator
from pathlib import Path

from proker.glass import MOST_HANDS, glass_text, parse_glass, read_glass
from proker.poker.casino import FULL_BET, CasinoMachine
from proker.poker.categories import Category, category
from proker.poker.doubts import Slip, slips_in_pays
from proker.poker.hands import DEUCES, HIGHEST_PAY
from proker.poker.pay_table import PayTable
from proker.poker.variants import WILD_RANKS
from proker.saving import saves
from proker.screens.app import App
from proker.screens.widgets.dialogs import agrees, pick
from proker.screens.widgets.file_chooser import save_with
from proker.screens.widgets.form import Form, Setting
from proker.screens.widgets.slips import confirmed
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
            pressed = editor.press(app.console.key())
            if pressed == words.ADD:
                editor.add_hand()
            elif pressed == words.REMOVE:
                editor.remove_hand()
            elif pressed == OK and (table := editor.finish()):
                return table
            elif pressed == CANCEL and (editor.text() == untouched or agrees(app, GIVE_UP)):
                return None


class _GlassEditor:
    """The form has the wild cards, the coins that the pays are for, and a row for each hand."""

    def __init__(self, app: App, like: PayTable) -> None:
        self._app = app
        self._wild = Setting(
            words.WILD, list(WILD_RANKS.values()).index(like.variant.wild), words.WILDS
        )
        self._bet = Setting(words.PAYS_FOR, int(like.coins > 1), words.BETS)
        self.form = Form(app, words.DEFINE, [], (OK, words.ADD, words.REMOVE, CANCEL))
        self._notes: dict[str, str] = {}  # the return, or what is wrong, by the glass's text
        pays = (int(pay * self._coins) for pay in like.per_coin)
        self._show(dict(zip(like.variant.categories, pays, strict=True)))

    @property
    def _coins(self) -> int:
        return (1, FULL_BET)[self._bet.value]

    @property
    def _wild_rank(self) -> int:
        return list(WILD_RANKS.values())[self._wild.value]

    @property
    def _pays(self) -> dict[Category, int]:
        return dict(zip(self._hands, (it.value for it in self._rows), strict=True))

    def _show(self, pays: dict[Category, int]) -> None:
        self._hands = sorted(pays, key=lambda hand: -pays[hand])
        self._rows = [Setting(it.words, pays[it], highest=HIGHEST_PAY) for it in self._hands]
        self.form.replace_settings([self._wild, self._bet, *self._rows])

    def press(self, key: str) -> Phrase | None:
        """Act on a key. The pays follow a change of coins, unless they were typed for those."""
        before, pressed = self._coins, self.form.press(key)
        least = min(filter(None, self._pays.values()), default=0)
        if self._coins != before == least and not any(it.value % before for it in self._rows):
            for row in self._rows:
                row.value = min(row.value * self._coins // before, HIGHEST_PAY)
        return pressed

    def _machine(self, coins: int) -> CasinoMachine:
        """The game as typed, taking its pays to be for so many coins. Raises a Complaint."""
        glass = parse_glass(self.text(coins))
        return CasinoMachine("", glass.variant, glass.pays, coins)

    def _slips(self, machine: CasinoMachine) -> Iterator[Slip]:
        return slips_in_pays(self._machine(machine.coins))  # its usual pays depend on the coins

    def text(self, coins: int = 0) -> str:
        """The glass as a file would have it."""
        wild = list(WILD_RANKS)[self._wild.value]
        hands = [f"{hand.line} {pay}" for hand, pay in self._pays.items()]
        return "\n".join([f"wild {wild}" if wild else "", f"coins {coins or self._coins}", *hands])

    def draw(self) -> None:
        app, text = self._app, self.text()
        for hand, setting in zip(self._hands, self._rows, strict=True):
            setting.label = (category(hand.line, self._wild_rank) or hand).words
        self.form.footnote = self._notes.get(text, app.say(EXACT_RETURN, "..."))
        self.form.draw()
        if text not in self._notes and app.console.pause(_SETTLE_SECONDS):
            self._notes[text] = self._note()
            self.draw()

    def _note(self) -> str:
        try:
            machine = self._machine(self._coins)
        except Complaint as complaint:
            return self._explain(complaint)
        if slip := next(slips_in_pays(machine), None):
            return self._app.say(*slip.reason)
        return self._app.say(EXACT_RETURN, self._app.percent(expected_return(machine.table), 4))

    def _explain(self, complaint: Complaint) -> str:
        """What is wrong with the glass, without the line of a file that nobody sees."""
        needy = (it for it in self._hands if it.alike == 5 or 0 not in it.wilds)
        if not self._wild_rank and (hand := next(needy, None)):
            return self._app.say(words.NEEDS_WILD, hand.words)
        if complaint.phrase == trouble.ON_LINE:
            return self._app.say(Phrase("{}", "{}"), complaint.values[1])
        return self._app.explain(complaint)

    def add_hand(self) -> None:
        """Ask for a hand and its pay. It may replace the same hand, or another pair."""
        app, wild = self._app, self._wild_rank
        lines = [
            _FOUR,
            _PAIR,
            *(_WITH_WILDS if wild else ()),
            *(_WITH_DEUCES if wild == DEUCES else ()),
            *_ALWAYS,
        ]
        kinds = [it for line in lines if (it := category(line, wild))]
        names = [app.say(words.LOWEST_PAIR if it.line == _PAIR else it.words) for it in kinds]
        picked = pick(app, words.ADD, names)
        if picked is None or not (added := _ask_hand(app, kinds[picked], wild, self._coins)):
            return
        hand, pay = added
        others = {it: paid for it, paid in self._pays.items() if not _is_same_line(it, hand)}
        replaced = [(it.words, paid) for it, paid in self._pays.items() if it not in others]
        if len(others) == MOST_HANDS:
            app.tell(app.say(trouble.TOO_MANY, MOST_HANDS))
        elif not replaced or agrees(app, words.REPLACE_HAND, *replaced[0], hand.words, pay):
            self._show(others | {hand: pay})

    def remove_hand(self) -> None:
        names = [self._app.say(it.label) for it in self._rows]
        first = self.form.row - 2 if 2 <= self.form.row < 2 + len(names) else 0
        if names and (picked := pick(self._app, words.REMOVE, names, first)) is not None:
            self._show({it: pay for it, pay in self._pays.items() if it != self._hands[picked]})

    def finish(self) -> PayTable | None:
        """Check the glass, and save it under a name, which is the game's."""
        app, saved = self._app, list[PayTable]()
        try:
            machine = confirmed(app, self._machine(self._coins), None, self._slips)
            if not machine:
                return None

            def save(path: Path) -> None:
                table = read_glass(f"{self.text(machine.coins)}\nname {path.stem}")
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


def _ask_hand(app: App, kind: Category, wild: int, coins: int) -> tuple[Category, int] | None:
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
    pay = Setting(words.PAY, coins, highest=HIGHEST_PAY)
    form = Form(app, words.ADD, [*choices, pay], (OK, CANCEL))
    form.move_to(0)
    while True:
        hand = category(spelling.format(*(_RANKS[it.value].english for it in choices)), wild)
        form.footnote = app.say(hand.words if hand else words.BAD_RANGE)
        with app.console.overlay():
            form.draw()
            starts = [first.value for first, _ in (ranks, kickers)]
            pressed = form.press(app.console.key())
        for (first, last), start in zip((ranks, kickers), starts, strict=True):
            if first.value != start:  # one click makes one rank, and a second a range
                last.value = first.value
        if pressed == CANCEL:
            return None
        if pressed == OK and hand:
            return hand, pay.value
