"""A small game for two: whose go it is, handing over unseen, and the running score."""

from collections.abc import Iterator
from typing import NoReturn

from pasgames.kit.questions import PutDown, leave
from pasgames.kit.ui import UI
from pasgames.kit.view import GOOD, NEWS, PICTURE
from shared.art.svg import fitted, hex_of, slab
from shared.screen import keys
from shared.screen.cells import COLUMNS, Area, Art
from shared.screen.colours import GREY, WHITE, YELLOW, Style
from shared.widgets.two_players import SIDES, Side, ask_sides, mark_picture

_BADGE, _NAME_IN_SCORE = Area(5, 34, 7, 14), 10


class Duel:
    """Asks for the two names. Its rounds go into nobody's records."""

    def __init__(self, ui: UI, lower_is_better: bool = False) -> None:
        self._ui, self._best = ui, min if lower_is_better else max
        ui.say("A game for two.")
        ui.prompt("")
        self.sides = (
            ask_sides(ui.console, ui.context.player if ui.context.is_kept else None) or leave()
        )
        self.scores = [0, 0]

    def other(self, side: Side) -> Side:
        return self.sides[1 - side.number]

    @property
    def leader(self) -> Side | None:
        is_level = self.scores[0] == self.scores[1]
        return None if is_level else self.sides[self.scores.index(self._best(self.scores))]

    @property
    def standing(self) -> str:
        if not (leader := self.leader):
            return f"It is {self.scores[0]} all."
        ahead, behind = self.scores[leader.number], self.scores[self.other(leader).number]
        return f"{leader.name} leads {ahead}-{behind}."

    def turns(self) -> Iterator[tuple[Side, Side]]:
        """Who sets and who solves, or who is first and who second. They swap until one says no."""
        first, second = self.sides
        while True:
            yield first, second
            first, second = second, first
            console = self._ui.console
            with console.hot_keys({**console.served_keys, keys.ESCAPE: _put_down}):
                self._ui.ask.again("Swap, and play on?")

    def status(self, text: str = "") -> None:
        """In place of `ui.status`: the running score, after these words."""
        labels = [
            f" {side.mark} {side.name[:_NAME_IN_SCORE]} {score} "
            for side, score in zip(self.sides, self.scores, strict=True)
        ]
        width = sum(map(len, labels))
        self._ui.status(text + " " * width)
        column = COLUMNS + 1 - width
        for side, label in zip(self.sides, labels, strict=True):
            column = self._ui.console.write(1, column, label, side.style)

    def hand_over(self, side: Side, task: str, is_secret: bool = False) -> None:
        """Hide the picture until this side is ready. `task` follows the name: 'sets a word'."""
        ui, console = self._ui, self._ui.console
        ui.clear()
        console.fill(_BADGE, side.style)
        console.centre(_BADGE.top + _BADGE.height // 2, side.mark, side.style, _BADGE)
        console.cover(Art(_BADGE, _badge, (side.number,)))
        console.centre(14, f"{side.name} {task}.", Style(WHITE))
        if is_secret:
            console.centre(16, f"{self.other(side).name}, look away!", Style(YELLOW))
        console.centre(19, self.standing if any(self.scores) else "", Style(GREY))
        console.button(PICTURE, keys.ENTER)
        self.status()
        ui.say(f"Hand over to {side.name}.")
        ui.prompt("Ready?", [("Enter", "Go on")])
        ui.ask.key([keys.ENTER, keys.SPACE], "Press Enter when you are ready.")
        ui.clear()
        ui.say("")

    def finish(self, words: str, scorer: Side | None = None, points: int = 1) -> None:
        """A round ends here, and not at `ui.finish`."""
        if scorer:
            self.scores[scorer.number] += points
        self.status()
        self._ui.say(f"{words} {self.standing}", GOOD if scorer else NEWS)
        self._ui.console.drop_spare_keys()


def _put_down() -> NoReturn:
    """Between two rounds there is still a running score to keep."""
    raise PutDown


def _badge(width: int, height: int, number: int) -> str:
    tile = slab(0, 0, 100, 100, 16, hex_of(SIDES[number].colour))
    return fitted(tile + mark_picture(number), 100, 100, width, height)
