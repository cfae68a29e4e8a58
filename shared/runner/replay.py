"""The text format that serves as replay, test transcript and bug report."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import groupby, islice, repeat
from pathlib import Path
from typing import NamedTuple

from shared import __version__
from shared.art.tunes import Notes
from shared.errors import FileProblem, Refused
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Screen
from shared.terminals import Terminal

VERSION = 2  # version 1 has the same keys, but names no release
SIZE_LIMIT = 4_000_000
INPUT_LIMIT = 1_000_000

_SPELLINGS: dict[str | None, str] = {None: "<Wait>", " ": "<Space>", "<": "<Less>", "#": "<Hash>"}
_MEANINGS = {name.lower(): key for key, name in _SPELLINGS.items()}
_MEANINGS |= {name.lower(): name for name in (*keys.NAMED, *keys.CONTROL_LETTERS.values())}
_MEANINGS["<ctrl-j>"] = keys.LINE_FEED
_TOKEN = re.compile(r"<([^<>*\s]+)(?:\*([0-9]{1,7}))?>|([^<\s]+|<)")
_CLICK = re.compile(r"click:(-?[0-9]{1,4}),(-?[0-9]{1,4})")
_PLACE = r"(-?[0-9]{1,4}(?:\.[0-9]{1,2})?)"
_POINT = re.compile(f"point:({'|'.join(keys.ACTIONS)}),{_PLACE},{_PLACE}")
_PASTE = re.compile(r"paste:([0-9a-f]*)")
_HEADER = re.compile(
    r"shelf-replay\s+([0-9]{1,9})\s+(\S+)\s+seed\s+(-?[0-9]{1,60})(?:\s+release\s+(\S{1,40}))?",
    re.IGNORECASE,
)


class Replay(NamedTuple):
    program: str
    seed: int
    inputs: list[str | None]
    release: str = __version__  # the one that recorded it


def parse_keys(text: str) -> Iterator[str | None]:
    """The inputs in text such as 'b 3 <Enter> Cy<Space>Young <Wait*4>'."""
    for token in _TOKEN.finditer(text):
        name, times, characters = token.groups()
        if name:
            yield from repeat(_key_named(name), int(times or 1))
        elif characters.isprintable():
            yield from characters
        else:
            raise Refused(f"{next(it for it in characters if not it.isprintable())!r} is not a key")


def _key_named(name: str) -> str | None:
    lower = name.lower()
    if place := _CLICK.fullmatch(lower):
        return keys.click(int(place[1]), int(place[2]))
    if place := _POINT.fullmatch(lower):
        return keys.point(place[1], float(place[2]), float(place[3]))
    if (digits := _PASTE.fullmatch(lower)) and len(digits[1]) % 2 == 0:
        return f"<Paste:{digits[1]}>"
    if f"<{lower}>" not in _MEANINGS:
        raise Refused(f"{name[:20]!r} is not a key")
    return _MEANINGS[f"<{lower}>"]


def _spelling(key: str | None) -> str:
    return "<Ctrl-J>" if key is keys.LINE_FEED else _SPELLINGS.get(key) or str(key)


def spell_keys(inputs: Iterable[str | None]) -> str:
    words = []
    for word, run in groupby(inputs, _spelling):
        times, ends_line = len(list(run)), word == keys.ENTER
        if times > 1:
            word = word * times if keys.is_character(word) else f"{word[:-1]}*{times}>"
        words.append(f"{word}\n" if ends_line else word)
    return "".join(words).rstrip("\n") + "\n"


def load(path: Path) -> Replay:
    data = files.read(path, SIZE_LIMIT)
    if data is None:
        raise FileProblem(f"{path} was not found")
    try:
        lines = io.StringIO(data.decode("utf-8-sig"), newline=None)
    except UnicodeDecodeError:
        raise FileProblem(f"{path.name} is not a replay: it is not UTF-8 text") from None
    numbered = (
        (n, text) for n, line in enumerate(lines, 1) if (text := line.partition("#")[0].strip())
    )
    header = _HEADER.fullmatch(next(numbered, (0, ""))[1])
    if not header:
        raise FileProblem(f"{path.name} is not a replay: 'shelf-replay 2 NAME seed N' is missing")
    if not 1 <= int(header[1]) <= VERSION:
        raise FileProblem(f"{path.name} is a version {header[1]} replay; we read 1 to {VERSION}")
    inputs: list[str | None] = []
    for number, line in numbered:
        try:
            inputs += islice(parse_keys(line), INPUT_LIMIT + 1 - len(inputs))
            if len(inputs) > INPUT_LIMIT:
                raise Refused(f"there are more than {INPUT_LIMIT:,} keys")
        except Refused as refusal:
            raise FileProblem(f"{path.name}, line {number}: {refusal}") from None
    return Replay(header[2].lower(), int(header[3]), inputs, header[4] or "1.x")


def save(path: Path, replay: Replay) -> None:
    """A new file is its owner's alone, since its seed gives away every secret of the game."""
    header = (
        f"shelf-replay {VERSION} {replay.program} seed {replay.seed} release {replay.release}\n"
    )
    files.save(path, (header + spell_keys(replay.inputs)).encode(), secret=True)


class ReplayTerminal(Terminal):
    """Types recorded inputs, then hands over to the real terminal. `on_input` hears every one."""

    def __init__(
        self,
        terminal: Terminal,
        recorded: list[str | None],
        on_input: Callable[[str | None], object] | None = None,
    ) -> None:
        self._on_input = on_input
        self.display = terminal.display
        self.inputs: list[str | None] = []
        self._terminal = terminal
        self._recorded = recorded

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        played = len(self.inputs)
        if played < len(self._recorded):
            self.inputs.append(self._recorded[played])
        else:
            self.inputs.append(self._terminal.read(screen, seconds))
        if self._on_input:
            self._on_input(self.inputs[-1])
        return self.inputs[-1]

    @property
    def _is_live(self) -> bool:
        return len(self.inputs) >= len(self._recorded)

    def show(self, screen: Screen) -> None:
        if self._is_live:
            self._terminal.show(screen)

    def beep(self) -> None:
        if self._is_live:
            self._terminal.beep()

    def play(self, notes: Notes) -> bool:
        return self._is_live and self._terminal.play(notes)

    def drop_spare_keys(self) -> None:
        if self._is_live:
            self._terminal.drop_spare_keys()

    def wait_for_quiet(self, screen: Screen) -> None:
        if self._is_live:
            self._terminal.wait_for_quiet(screen)

    def report_clicks(self, wanted: bool) -> None:
        self._terminal.report_clicks(wanted)

    def suspended(self) -> AbstractContextManager[None]:
        return self._terminal.suspended()
