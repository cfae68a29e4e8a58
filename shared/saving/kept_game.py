"""Keeps a game as its seed and its keys, and plays them again to continue it."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from random import Random

from shared.errors import FileProblem
from shared.saving.game_file import SEEDS, Event, Fact, GameFile, Simple, Start, Step
from shared.saving.players import Player
from shared.screen import keys
from shared.screen.key_log import KeyLog, Steady

LONG = 1000  # keys, which take a second or so to play again


class Strayed(Exception):
    """The game is not doing what it did the first time."""


class KeptGame(KeyLog):
    def __init__(
        self,
        player: Player,
        game: str,
        start: Start,
        file: GameFile | None = None,
        steps: Iterable[Step] = (),
    ) -> None:
        self._player, self._game, self.start, self.file = player, game, start, file
        self._to_replay = deque(steps)
        self._unwritten: list[Step] = []  # until the player does something, nothing is kept
        self._facts: dict[str, Simple] = {}
        self._keys, self._carried = 0, dict(start.setup)
        self.chance, self.effects = Random(start.seed), Random(start.seed + 1)
        self.is_proven = file is None  # it was played again to the end, and nothing went wrong

    @property
    def is_catching_up(self) -> bool:
        return bool(self._to_replay)

    @property
    def is_long(self) -> bool:
        return len(self._to_replay) > LONG

    def replayed_key(self) -> str | None:
        if isinstance(key := self._to_replay.popleft(), Event | Fact):
            raise Strayed
        self._count(key)
        return key

    def add_key(self, key: str | None) -> None:
        self.is_proven = True
        self._count(key)
        pointer = keys.pointer(key or "")
        self._add(key, is_play=pointer.action == keys.PRESS if pointer else bool(key))

    def _count(self, key: str | None) -> None:
        """Catching up skips the animations, so looks begin afresh at each key."""
        if key:
            self._keys += 1
            self.effects.seed(self.start.seed + self._keys + 1)

    def is_new(self, event: str) -> bool:
        if is_new := not self.is_catching_up:
            self._add(Event(event), is_synced=True)
        elif self._to_replay.popleft() != Event(event):
            raise Strayed
        self.is_proven = not self.is_catching_up
        return is_new

    def steady(self, name: str, value: Steady) -> Steady:
        if not self.is_catching_up:
            if self._facts.get(name) != value:
                self._add(Fact(name, value))
            self._facts[name] = value
        elif isinstance(fact := self._to_replay[0], Fact) and fact.name == name:
            self._facts[name] = fact.value
            self._to_replay.popleft()
        if type(first_time := self._facts.get(name)) is not type(value):
            raise Strayed
        return first_time

    def sum_up(self, **state: str | int) -> bool:
        if self._keys < LONG or self.is_catching_up or self.problem or not self.file:
            return False
        start = Start(self.chance.randrange(SEEDS), {**self.start.setup, **state})
        try:
            shorter = GameFile.begun(self._player, self._game, start, is_synced=True)
        except FileProblem as problem:
            self.problem = problem
            return False
        self.file.remove()
        self.start, self.file, self._keys, self._facts = start, shorter, 0, {}
        self.chance.seed(start.seed)
        self.effects.seed(start.seed + 1)
        return True

    def carried(self, name: str, usual: Steady) -> Steady:
        if type(value := self._carried.pop(name, usual)) is not type(usual):
            raise Strayed
        return value

    def _add(self, step: Step, is_play: bool = False, is_synced: bool = False) -> None:
        if self.problem:
            return
        self._unwritten.append(step)
        try:
            if is_play and not self.file:
                self.file = GameFile.begun(self._player, self._game, self.start)
            if self.file:
                self.file.add(self._unwritten)
                self._unwritten.clear()
                if is_synced:
                    self.file.sync()
        except FileProblem as problem:
            self.problem = problem

    def put_down(self) -> None:
        if self.file:
            with suppress(FileProblem):  # it is written already, if not yet on the disk
                self.file.sync()
            self.file.close()
        self.file = None

    def end(self) -> None:
        """There is nothing more to continue."""
        if self.file:
            self.file.remove()
        self.file = self.problem = None
