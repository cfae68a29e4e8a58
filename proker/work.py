"""Long work, done a step at a time, so that it can show its progress and be stopped."""

from collections.abc import Generator
from typing import Any, Generic, TypeVar

T = TypeVar("T")

Steps = Generator[float, None, T]  # yields the share that is done, every few milliseconds


class Work(Generic[T]):
    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps
        self.result: T | None = None
        self.share = 0.0

    def step(self) -> None:
        try:
            self.share = max(self.share, next(self._steps))
        except StopIteration as finished:
            self.result, self.share = finished.value, 1


def finish(steps: Steps[T]) -> T:
    work = Work(steps)
    while work.result is None:
        work.step()
    return work.result


def release(items: list[Any], at_a_time: int) -> Steps[None]:
    """Empties the list. To free a large one all at once would take several frames."""
    while items:
        del items[-at_a_time:]
        yield 1


def stage(start: float, end: float, steps: Steps[T]) -> Steps[T]:
    """The steps, as one stretch of longer work."""
    work = Work(steps)
    while work.result is None:
        work.step()
        yield start + (end - start) * work.share
    return work.result
