"""Makes the Nth file operation fail, for every N."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

OPERATIONS = [(os, name) for name in ("replace", "fsync", "mkdir", "rmdir", "unlink", "open")]
OPERATIONS.append((Path, "open"))


unix_only = pytest.mark.skipif(os.name == "nt", reason="needs Unix modes, links or pipes")


class Killed(BaseException):
    pass


@contextmanager
def failing_at(step, kill):
    """Yields a list that says whether the step was reached.

    After a kill every later operation fails too, so no clean-up can run, and a file that was
    being written is left cut in half.
    """
    calls, struck = [], []

    def wrap(name, real):
        def operation(*arguments, **keywords):
            calls.append(name)
            if len(calls) == step or (kill and struck):
                if name == "fsync" and not struck and os.fstat(arguments[0]).st_mode & 0o100000:
                    os.ftruncate(arguments[0], os.fstat(arguments[0]).st_size // 2)
                struck.append(name)
                raise Killed if kill else OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **keywords)

        return operation

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in OPERATIONS:
            patch.setattr(owner, name, wrap(name, getattr(owner, name)))
        yield struck
