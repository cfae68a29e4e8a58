"""What the executable runs."""

import gc
import os
import signal
import sys
from pathlib import Path

gc.set_threshold(50_000)  # importing makes many objects, and no garbage to look for

from shared.launcher import main  # noqa: E402

FOLDER = Path(vars(sys)["_MEIPASS"])
PARCELS = {name.removesuffix(".late") for name in os.listdir(FOLDER) if name.endswith(".late")}


class LateUnpacker:
    """The large libraries would slow every start, so each is unpacked when it is imported."""

    def find_spec(self, name: str, *_: object) -> None:
        if name not in PARCELS:
            return
        import marshal
        import zlib

        PARCELS.remove(name)
        for path, data in marshal.loads((FOLDER / f"{name}.late").read_bytes()).items():
            (FOLDER / path).parent.mkdir(parents=True, exist_ok=True)
            (FOLDER / path).write_bytes(zlib.decompress(data))
        sys.path_importer_cache.clear()


sys.meta_path.insert(0, LateUnpacker())
status = main()
# The unpacker passes Ctrl-C on, so it comes twice. While Python shuts down, that would kill it.
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.exit(status)
