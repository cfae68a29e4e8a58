"""A deal: the players, and an eight-digit number for each of them in each game."""

import re
import zlib
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from shared.screen.glyphs import TEXT
from shared.wording import counted

MOST_PLAYERS = 20
MOST_GAMES = 20
NAME_WIDTH = 25
DIGITS = 8


class Damaged(ValueError):
    """What a file holds is not a whole game. The message goes after the file's name."""


class Player(NamedTuple):
    name: str
    numbers: tuple[str, ...]


class Game(NamedTuple):
    players: tuple[Player, ...]

    @property
    def games(self) -> int:
        return len(self.players[0].numbers)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def numbers_in(self, game: int) -> tuple[str, ...]:
        return tuple(player.numbers[game - 1] for player in self.players)

    def renamed(self, names: Sequence[str]) -> "Game":
        pairs = zip(names, self.players, strict=True)
        return Game(tuple(Player(name, player.numbers) for name, player in pairs))

    def joined_by(self, names: Sequence[str], chance: Random) -> "Game":
        return Game(self.players + deal(names, self.games, chance).players)


def fresh_number(chance: Random) -> str:
    return f"{chance.randrange(10**DIGITS):0{DIGITS}}"


def is_number(text: str) -> bool:
    return re.fullmatch(f"[0-9]{{{DIGITS}}}", text) is not None


def deal(names: Sequence[str], games: int, chance: Random) -> Game:
    return Game(
        tuple(Player(name, tuple(fresh_number(chance) for _ in range(games))) for name in names)
    )


def fingerprint(game: Game, players: int) -> str:
    """Names the numbers of the first players, so that EDIT and ADD do not change it.

    The letter keeps a spreadsheet from taking it for a number.
    """
    numbers = " ".join("".join(player.numbers) for player in game.players[:players])
    return f"X{zlib.crc32(numbers.encode()):08X}"


def namesake(names: Sequence[str], seat: int) -> int | None:
    """The seat of another player with the same name, ignoring case."""
    wanted = names[seat].lower()
    others = (other for other, name in enumerate(names) if other != seat and name.lower() == wanted)
    return next(others, None)


def from_rows(rows: Iterable[tuple[str, Sequence[str]]]) -> Game:
    """Check what was read from a file: a name and its slots, where an unused slot is empty."""
    players = tuple(_checked_player(seat, *row) for seat, row in enumerate(rows, 1))
    if not players:
        raise Damaged("holds no players")
    if len(players) > MOST_PLAYERS:
        raise Damaged(f"holds {len(players)} players; the limit is {MOST_PLAYERS}")
    game = Game(players)
    for seat, (name, numbers) in enumerate(players):
        if len(numbers) != game.games:
            first, usual = players[0].name, counted(game.games, "number")
            raise Damaged(f"gives {first} {usual}, but {name} {len(numbers)}")
        if (other := namesake(game.names, seat)) is not None:
            raise Damaged(f"has the name {name} twice, for players {seat + 1} and {other + 1}")
    return game


def _checked_player(seat: int, name: str, slots: Sequence[str]) -> Player:
    if not name:
        raise Damaged(f"has no name for player {seat}")
    if len(name) > NAME_WIDTH:
        raise Damaged(f"has a name of more than {NAME_WIDTH} characters for player {seat}")
    if strange := [letter for letter in name if letter not in TEXT]:
        raise Damaged(f"has {strange[0]!r} in name {seat}, which DOS (code page 437) cannot show")
    used = max((game for game, slot in enumerate(slots, 1) if slot), default=1)
    for game, slot in enumerate(slots[:used], 1):
        if not is_number(slot):
            found = repr(slot[:20]) if slot else "nothing"
            raise Damaged(f"has {found} for {name} in game {game}, not {DIGITS} digits")
    return Player(name, tuple(slots[:used]))
