"""Runs programs on a desktop that nobody sees, and works its keyboard and mouse."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@contextmanager
def running(*command, folder=None, **environment):
    nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    settings = os.environ | {"SDL_AUDIODRIVER": "none", "LC_ALL": "C.UTF-8"} | environment
    with subprocess.Popen(
        command, cwd=folder, env=settings, start_new_session=True, **nothing
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):  # the unpacker's child too, even if it has hung
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def window_manager(openbox):
    """Runs openbox, and yields once it has started."""
    # It names its desktops earlier, but a window opened that early may never be shown.
    with (
        TemporaryDirectory() as folder,
        running(openbox, "--startup", f"touch {folder}/started"),
    ):
        until(Path(folder, "started").exists)
        yield


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout
