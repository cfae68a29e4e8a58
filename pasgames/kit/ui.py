"""What a small program is handed: its screen, its questions and its chance."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pasgames.kit.questions import PutDown, Questions
from pasgames.kit.view import View
from shared.runner.program import Context

T = TypeVar("T")


class UI(View):
    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context, name)
        self.ask = Questions(self)
        self.context, self.options, self.folder = context, context.options, context.folder
        self.chance, self.effects = context.chance, context.effects

    def put_down(self, event: str) -> None:
        """For an answer that leaves in mid-game. It comes back when the game is continued."""
        if self.console.log.is_new(event):
            raise PutDown

    def flourish(self, frames: Sequence[T], seconds: float) -> Iterator[T]:
        """An animation that the first replays did not wait for, so no replay does."""
        is_scripted = self.options.replay or self.options.record
        return self.frames(frames[-1:] if is_scripted else frames, seconds)
