from tests.driver import Watched


def timed_waits(monkeypatch):
    """A list that gets the length, in seconds, of each timed wait from now on."""
    waits, read = [], Watched.read

    def noting(terminal, screen, seconds):
        if seconds is not None:
            waits.append(seconds)
        return read(terminal, screen, seconds)

    monkeypatch.setattr(Watched, "read", noting)
    return waits
