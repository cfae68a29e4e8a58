"""What is still open, or locked. Windows will neither rename nor remove such a file."""

import os
from contextlib import contextmanager

from shared.saving.lock import claim


def _lowest_free():
    os.close(descriptor := os.open(os.devnull, os.O_RDONLY))
    return descriptor


@contextmanager
def leaving_nothing_open():
    before = _lowest_free()
    yield
    assert _lowest_free() <= before


def is_locked(path):
    with open(path, "rb") as file:
        return not claim(file.fileno())
