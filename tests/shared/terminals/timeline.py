"""A clock that moves only while a program waits, and what is to happen at each moment."""

from bisect import insort
from math import inf

_EPOCH = 1000.3  # a monotonic clock may start anywhere


class Timeline:
    def __init__(self):
        self.now, self.waits, self._events = 0, 0, []

    def monotonic(self):
        return _EPOCH + self.now

    @property
    def seconds(self):
        return round(self.now, 3)

    def at(self, moment, action):
        insort(self._events, (moment, action), key=lambda event: event[0])

    def wait(self, is_ready, seconds):
        self.waits += 1
        assert self.waits < 2000, "the program spins"
        assert seconds is None or seconds >= 0
        end = inf if seconds is None else self.now + seconds
        while self._events and self._events[0][0] <= (self.now if is_ready() else end):
            moment, action = self._events.pop(0)
            self.now = max(self.now, moment)
            action()
        if not is_ready():
            assert end < inf, "the program would wait for ever"
            self.now = end + 1e-7  # a system never wakes early
