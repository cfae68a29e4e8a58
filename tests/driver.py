"""Plays a program on the headless terminal."""

from copy import deepcopy
from functools import cache, cached_property
from pathlib import Path

from pasgames.kit import view
from shared.errors import EndOfInput
from shared.runner.options import display_from
from shared.runner.program import Context, load
from shared.runner.replay import parse_keys
from shared.saving.players import FIRST
from shared.screen.cells import ROWS
from shared.terminals.headless import HeadlessTerminal

MOST_WAITS = 200_000  # for keys and for time, in one play


class Watched(HeadlessTerminal):
    """Keeps the screen as it was at each wait."""

    drops = waits = 0
    last_screen = None  # whole, as it was when the keys ran out

    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.rows, self._lines = [None] * ROWS, [None] * ROWS

    def read(self, screen, seconds):
        self.waits += 1
        assert self.waits <= MOST_WAITS, "the program is still waiting"
        for at, row in enumerate(screen.rows):
            if row != self.rows[at]:
                self.rows[at], self._lines[at] = row.copy(), None
        self.cursor = screen.cursor
        if self.history is not None:
            self._lines = [
                screen.line(row).rstrip() if it is None else it
                for row, it in enumerate(self._lines, 1)
            ]
            self.history.append("\n".join(self._lines))
        try:
            self.inputs.append(super().read(screen, seconds))
        except EndOfInput:
            self.last_screen = screen.snapshot()
            raise
        return self.inputs[-1]

    def play(self, notes):
        self.tunes.append(notes)
        return False

    def drop_spare_keys(self):
        self.drops += 1

    def report_clicks(self, wanted):
        self.wants_clicks = wanted


class Bars:
    """The rows around a small program's picture, by name, on anything that has `line`."""

    def __init__(self, screen):
        self.line = screen.line

    status = property(lambda self: self.line(view.STATUS_ROW).strip())
    message = property(lambda self: self.line(view.MESSAGE_ROW).strip())
    prompt = property(lambda self: self.line(view.PROMPT_ROW).strip())
    keys = property(lambda self: self.line(view.KEY_ROW).strip())


def _usual_flags(seed):
    return ["--colors", "true", "--charset", "utf8", *([] if seed is None else [f"--seed={seed}"])]


@cache
def _usual_options(name, seed):
    return load(name).parse(_usual_flags(seed))


class Played(Bars):
    """`keys` is replay text, or a generator function that is handed the console to look at."""

    def __init__(
        self,
        name,
        keys,
        folder,
        *flags,
        seed=1,
        patience=10_000,
        chance=None,
        history=True,
        player=FIRST,
    ):
        program = load(name)
        if flags:
            options = program.parse(["--dir", str(folder), *_usual_flags(seed), *flags])
        else:
            options = deepcopy(_usual_options(name, seed))
            options.dir = Path(folder)

        def inputs():
            for item in [keys] if isinstance(keys, str) else keys(self.console):
                yield from parse_keys(item)

        self.terminal = Watched(inputs(), display_from(options), patience)
        self.terminal.inputs, self.terminal.tunes, self.terminal.wants_clicks = [], [], False
        self.history = self.terminal.history = [] if history else None
        context = Context.start(self.terminal, options)
        context.state.player = player
        self.context, self.console = context, context.console
        self.ended = True
        try:
            self.farewell = program.play(context._replace(chance=chance or context.chance))
        except EndOfInput:
            self.ended = False
        assert self.console.clipped is None
        self.screen = self.terminal.last_screen
        self.rows, self.cursor = self.terminal.rows, self.terminal.cursor

    @cached_property
    def lines(self):
        return ["".join([glyph for glyph, _ in row]) for row in self.rows]

    @cached_property
    def text(self):
        return "\n".join(self.lines)

    def line(self, row):
        return self.lines[row - 1]

    def style(self, row, column):
        return self.rows[row - 1][column - 1][1]

    def showed(self, words):
        return any(words in screen for screen in self.history)


def click_on(console, words):
    """The replay's word for a click on the first place where these words are."""
    row = next(row for row in range(1, 26) if words in console.line(row))
    return f"<Click:{row},{console.line(row).index(words) + 1}>"


def clicking(*steps):
    """Keys for Played. A step in a list is words to click on; any other is typed."""
    return lambda console: (
        click_on(console, step[0]) if isinstance(step, list) else step for step in steps
    )
