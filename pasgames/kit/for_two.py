"""A small game for two: whose go it is, handing over unseen, and the running score."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from pasgames.kit.questions import Leave
from pasgames.kit.save import P
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE, STATUS_ROW
from shared.art.svg import fitted, hex_of, slab
from shared.errors import FileProblem
from shared.saving import head_to_head
from shared.saving.positions import Pair
from shared.saving.saved_game import SavedGame
from shared.screen import keys
from shared.screen.cells import COLUMNS, Area, Art
from shared.screen.colours import GREY, WHITE, YELLOW, Style
from shared.widgets.two_players import SIDES, Side, mark_picture

_BADGE, _NAME_IN_SCORE = Area(5, 34, 7, 14), 10


class RoundForTwo(NamedTuple):
    """How a round for two ended."""

    points: tuple[int, int]  # added to the running score, by the sides' numbers
    winner: int | None  # the side that gains a win in the head-to-head score, if either


class Duel(Generic[P]):
    """Saves and shows a game for two. Its rounds count head to head, and in nobody's records."""

    def __init__(self, ui: UI, saved: SavedGame, pair: Pair, better: Callable[..., int]) -> None:
        self._ui, self._saved, self._better = ui, saved, better
        self.pair = self._shown = pair  # the screen has the new score only from `finish`
        self.waiting: P | None = saved.position  # None between rounds
        self.sides = tuple(it._replace(name=pair.names[it.number]) for it in SIDES)
        self._lasting: head_to_head.Score | None = None
        self._round = pair.rounds

    @property
    def first(self) -> Side:
        """The side that sets, or goes first, in this round. They swap at `again`."""
        return self.sides[self._round % 2]

    @property
    def second(self) -> Side:
        return self.other(self.first)

    def other(self, side: Side) -> Side:
        return self.sides[1 - side.number]

    @property
    def standing(self) -> str:
        scores = self._shown.scores
        if scores[0] == scores[1]:
            return f"It is {scores[0]} all."
        leader = scores.index(self._better(scores))
        return f"{self.sides[leader].name} leads {scores[leader]}-{scores[1 - leader]}."

    def keep(self, position: P, result: RoundForTwo | None = None) -> None:
        """Saves the position after a move, with the score. Call it before the move is shown."""
        if result:
            names, (first, second), rounds = self.pair
            scores = first + result.points[0], second + result.points[1]
            self.pair = self._saved.pair = Pair(names, scores, rounds + 1)
        self._saved.keep(position)
        problem = self._saved.problem
        if result and result.winner is not None and self._ui.context.is_kept and not problem:
            try:
                self._lasting = head_to_head.count(self._ui.name, self.pair.names, result.winner)
            except FileProblem as not_counted:
                problem = not_counted
        self._ui.scoreboard.report_saving(problem)

    def status(self, text: str = "") -> None:
        """Draws the title row, with these words and then the running score."""
        labels = [
            f" {side.mark} {side.name[:_NAME_IN_SCORE]} {score} "
            for side, score in zip(self.sides, self._shown.scores, strict=True)
        ]
        width = sum(map(len, labels))
        self._ui.status(text + " " * width)
        column = COLUMNS + 1 - width
        for side, label in zip(self.sides, labels, strict=True):
            column = self._ui.console.write(STATUS_ROW, column, label, side.style)

    def hand_over(self, side: Side, task: str, is_secret: bool = False) -> None:
        """Hides the picture until this side is ready. `task` follows the name: 'sets a word'."""
        ui, console = self._ui, self._ui.console
        ui.clear()
        console.fill(_BADGE, side.style)
        console.centre(_BADGE.top + _BADGE.height // 2, side.mark, side.style, _BADGE)
        console.cover(Art(_BADGE, _badge, (side.number,)))
        console.centre(14, f"{side.name} {task}.", Style(WHITE))
        if is_secret:
            console.centre(16, f"{self.other(side).name}, look away!", Style(YELLOW))
        console.centre(19, self.standing if any(self._shown.scores) else "", Style(GREY))
        console.button(PICTURE, keys.ENTER)
        self.status()
        ui.say(f"Hand over to {side.name}.")
        ui.prompt("Ready?", [("Enter", "Go on")])
        ui.ask.key([keys.ENTER, keys.SPACE], "Press Enter when you are ready.")
        ui.clear()
        ui.say("")

    def finish(self, words: str) -> None:
        """Shows the result of the round that `keep` has counted."""
        self._shown = self.pair
        self.status()
        self._ui.say(f"{words} {self.standing}")
        if self._lasting:
            self._ui.scoreboard.show("Head to head {}-{}".format(*self._lasting.wins))
        self._ui.console.drop_spare_keys()

    def swap(self) -> None:
        """Waits for a key, and changes sides in the middle of a contest that has two halves."""
        self._ui.shows_result = True
        self._ui.prompt("Now swap.", [("Enter", "Go on")], usual=(keys.ENTER, "Go on"))
        self._ui.ask.key([keys.ENTER, keys.SPACE], "Press Enter.")
        self._round = self.pair.rounds

    def again(self) -> None:
        """Returns only for another round. N ends the game, and Esc leaves it waiting."""
        if self._ui.ask.again("Swap, and play again?", {"N": "End the game"}):
            self._saved.end()
            raise Leave
        self._round = self.pair.rounds


def _badge(width: int, height: int, number: int) -> str:
    tile = slab(0, 0, 100, 100, 16, hex_of(SIDES[number].colour))
    return fitted(tile + mark_picture(number), 100, 100, width, height)
