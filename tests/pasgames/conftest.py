import io
import sys

import pytest


@pytest.fixture
def pipe(monkeypatch, command):
    def pipe(data, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return command(*arguments)

    return pipe
