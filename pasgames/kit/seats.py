"""The people and computers who take turns in a game."""

from collections.abc import Sequence
from dataclasses import dataclass

LONGEST_NAME = 16
YOU = "You"  # the only person in a game, who has given no name


@dataclass
class Seat:
    name: str
    is_computer: bool = False

    def is_sound(self) -> bool:
        return bool(self.name.strip()) and len(self.name) <= LONGEST_NAME

    def does(self, verb: str) -> str:
        """The name with a verb that agrees: "Zoë wins", or "You win"."""
        return f"{YOU} {verb}" if self.name == YOU else f"{self.name} {verb}s"

    def asked(self, question: str) -> str:
        """The question, after the name if there is one."""
        return question.capitalize() if self.name == YOU else f"{self.name}, {question}"


def people(names: Sequence[str]) -> list[Seat]:
    """Seats for these names, where a lone "Player 1" is you."""
    return [Seat(YOU)] if list(names) == ["Player 1"] else [Seat(it[:LONGEST_NAME]) for it in names]


def own_seat(seats: Sequence[Seat]) -> int | None:
    """The seat whose result goes into the player's records: that of the first person."""
    return next((number for number, it in enumerate(seats) if not it.is_computer), None)


def against(seats: Sequence[Seat]) -> str:
    """Words for the end of a summary, such as " for 3". Empty for someone alone."""
    if sorted(it.is_computer for it in seats) == [False, True]:
        return " against the computer"
    return f" for {len(seats)}" if len(seats) > 1 else ""
