"""What the executable runs."""

import gc
import signal
import sys
from _thread import RLock
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

gc.set_threshold(50_000)  # importing makes many objects, and no garbage to look for


def content_of(module: str) -> Any:
    """What parcels.py put in this module, which is then forgotten, to save memory."""
    content = import_module(module).CONTENT
    del sys.modules[module]
    return content


class ParcelUnpacker:
    """An import hook that writes out a module's libraries just before it is imported."""

    def __init__(self) -> None:
        self._parcels: dict[str, dict[str, str]] = content_of("parcel_list")

    def find_spec(self, name: str, *_: object) -> None:
        if name.startswith("pygame.mixer") and "shared.terminals.window.speaker" not in sys.modules:
            raise ImportError("no sound is wanted yet")  # pygame asks at once, and can do without
        if name not in self._parcels:
            return
        for file, module in self._parcels.pop(name).items():
            path, content = Path(vars(sys)["_MEIPASS"], file), content_of(module)
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                path.symlink_to(content)
            else:
                path.write_bytes(content)
        sys.path_importer_cache.clear()


@contextmanager
def held_executable(*_: object) -> Iterator[BinaryIO]:
    """Stands for `open` in PyInstaller's reader of modules. That opens the executable by its name
    for every import, and so would fail once the file had been moved or upgraded."""
    with READING:
        yield EXECUTABLE


EXECUTABLE, READING = open(sys.executable, "rb"), RLock()  # noqa: SIM115
vars(sys.modules["pyimod01_archive"])["open"] = held_executable
sys.meta_path.insert(0, ParcelUnpacker())

from shared.launcher import main  # noqa: E402

status = main()
# The unpacker passes Ctrl-C on, so it comes twice. While Python shuts down, that would kill it.
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.exit(status)
