"""The lasting score between each two people, in each game for two."""

from typing import Annotated, NamedTuple

from shared.saving import plain_data
from shared.saving.json_file import json_file
from shared.saving.players import same_name
from shared.saving.saved_file import SavedFile
from shared.saving.user import user_folder

_Wins = Annotated[int, range(10**9)]
_SIZE_LIMIT = 1_000_000


class Score(NamedTuple):
    game: str
    names: tuple[str, str]
    wins: tuple[_Wins, _Wins]

    def swapped(self) -> "Score":
        return Score(self.game, (self.names[1], self.names[0]), (self.wins[1], self.wins[0]))


def scores_file() -> SavedFile[list[Score]]:
    return json_file(
        user_folder() / "head-to-head.json",
        lambda stored: plain_data.read(stored["scores"], list[Score]),
        lambda scores: {"scores": plain_data.as_json(scores)},
        _SIZE_LIMIT,
    )


def count(game: str, names: tuple[str, str], winner: int) -> Score:
    """Adds a win for names[winner]. Returns the new score, in the order of these names."""
    win = Score(game, names, (0, 1) if winner else (1, 0))
    return scores_file().update(lambda scores: _added(scores or [], win)).value[-1]


def rename(old: str, new: str) -> None:
    """Gives a player's scores their new name."""

    def renamed(scores: list[Score] | None) -> list[Score]:
        result: list[Score] = []
        for score in scores or []:
            first, second = (new if same_name(it, old) else it for it in score.names)
            result = _added(result, score._replace(names=(first, second)))
        return result

    if scores_file().path.exists():
        scores_file().update(renamed)


def _added(scores: list[Score], more: Score) -> list[Score]:
    """The scores with these wins added to those of the same two people, which then come last."""
    others, (first, second) = [], more.wins
    for score in scores:
        same = (it for it in (score, score.swapped()) if all(map(same_name, it.names, more.names)))
        if score.game == more.game and (earlier := next(same, None)):
            first, second = first + earlier.wins[0], second + earlier.wins[1]
        else:
            others.append(score)
    return [*others, more._replace(wins=(first, second))]
