"""Saves a game's position after each move, with the seed of whatever chance brings next."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from shared.errors import FileProblem, TooLarge
from shared.saving import files, plain_data, players
from shared.saving.json_file import Value, document
from shared.saving.players import Player
from shared.saving.positions import Pair, Position
from shared.saving.waiting import Slot, game_of, remove, shared_files, waiting_files

VERSION, SIZE_LIMIT = 2, 2_000_000
SEED_BITS = 53  # which any JSON reader holds exactly


class Kinds(NamedTuple):
    """The classes of a game's positions. None for a way of playing that is not wanted."""

    alone: type[Position] | None
    for_two: type[Position] | None = None


class Header(NamedTuple):
    """All that a game's file holds but the position."""

    seed: int
    pair: Pair | None
    players: tuple[int | None, int | None]  # the pair's numbers in the household, if any

    @classmethod
    def of(cls, seed: int, pair: Pair | None) -> "Header":
        first, second = (players.called(it) for it in pair.names) if pair else (None, None)
        return cls(seed, pair, (first and first.number, second and second.number))

    def with_current_names(self) -> "Header":
        """This header with the new name of any player who has since been renamed."""
        if not self.pair:
            return self
        names = {it.number: it.shown_name for it in players.everyone() if it.has_name}
        first, second = (
            names.get(number or 0, name)
            for number, name in zip(self.players, self.pair.names, strict=True)
        )
        return self._replace(pair=self.pair._replace(names=(first, second)))


def encode(header: Header, position: object) -> bytes:
    """The bytes of a game's file. `position` is in JSON's own types already."""
    members = {"version": VERSION, **plain_data.as_json(header), "position": position}
    return json.dumps(members, separators=(",", ":")).encode() + b"\n"


def read(path: Path) -> tuple[Header, Value] | None:
    """The header and the position, which is not checked yet. None if there is no file."""
    if (data := files.read(path, SIZE_LIMIT)) is None:
        return None
    stored = document(data, path.name, VERSION)
    return plain_data.read(stored, Header).with_current_names(), stored["position"]


def files_for(player: Player, game: str = "*") -> list[Path]:
    """The player's own waiting games, and then the games for two that others began with them."""
    found = waiting_files(player, game)
    for path in shared_files(player, game):
        with suppress(FileProblem):  # its owner will be told
            if (stored := read(path)) and player.number in stored[0].players:
                found.append(path)
    return found


def games_waiting(player: Player) -> set[str]:
    return set(map(game_of, files_for(player)))


class SavedGame:
    """One game in play. With no `owner`, as under --seed, nothing is written."""

    def __init__(self, owner: Player | None, game: str, chance: Random, pair: Pair | None) -> None:
        self._owner, self._game, self.pair = owner, game, pair
        self.chance = Random(chance.getrandbits(SEED_BITS)) if owner else chance
        self.problem: FileProblem | None = None  # why the last move was not saved
        self._header = Header.of(0, pair if owner else None)
        self._slot: Slot | None = None
        self._kind: type[Position] | None = None
        self._members: Any = None  # the position as it was last kept
        self._last: object = None  # all that the last save depended on

    @classmethod
    def continued(
        cls, owner: Player, game: str, slot: Slot, header: Header, position: Position | None
    ) -> "SavedGame":
        saved = cls(owner, game, Random(), header.pair)
        saved._slot, saved._header = slot, header
        saved.chance.seed(header.seed)
        saved._note(position)
        saved._last = saved._state()
        return saved

    @property
    def position(self) -> Any:
        """A fresh copy of the position that was last kept. None between rounds."""
        return self._kind and plain_data.read(Value(self._members, self._game), self._kind)

    def keep(self, position: Position | None) -> None:
        """Saves the position and `pair`, or sets `problem`. Call it before a move is shown."""
        self._note(None if position is None or position.is_over else position)
        if not self._owner or (self._state() == self._last and not self.problem):
            return
        # Starting the generator again here makes what follows the same for whoever continues.
        self.chance.seed(seed := self.chance.getrandbits(SEED_BITS))
        self._header, self._last = self._header._replace(seed=seed, pair=self.pair), self._state()
        try:
            self._write(self._owner)
            self.problem = None
        except FileProblem as problem:
            self.problem = problem

    def refuse(self, problem: FileProblem) -> None:
        """Sets `problem`, for a position that the game itself knows cannot be saved."""
        self.problem = problem if self._owner else None

    def _note(self, position: Position | None) -> None:
        self._kind = None if position is None else type(position)
        self._members = plain_data.as_json(position)

    def _state(self) -> object:
        return self._members, self.pair, self.chance.getstate()

    def _write(self, owner: Player) -> None:
        if self._kind or (self.pair and self.pair.rounds):
            self._slot = self._slot or Slot.unused(owner, self._game, bool(self.pair))
            if len(data := encode(self._header, self._members)) > SIZE_LIMIT:
                raise TooLarge(self._slot.path.name, SIZE_LIMIT)  # we could never read it again
            files.save(self._slot.path, data, secret=True)
        elif self._slot:
            remove(self._slot.path)

    def end(self) -> None:
        """Removes the game's file, since there is nothing more to continue."""
        self.pair = None
        self.keep(None)

    def close(self) -> None:
        """Lets another copy of the program continue the game."""
        if self._slot:
            self._slot.release()
        self._slot = None
