"""What the executable runs."""

import os
import sys
from types import ModuleType

from shared.launcher import main

# blessed and its helpers import asyncio for features that we never use. Leaving it out of the
# executable saves 3.5 MiB of memory; this stands in for the one name that is read on import.
sys.modules["asyncio"] = stand_in = ModuleType("asyncio")
vars(stand_in)["iscoroutinefunction"] = lambda _: False


class LateUnpacker:
    """The libraries of the window and of curses would slow every start, so they wait for use."""

    def find_spec(self, name: str, *_: object) -> None:
        folder = vars(sys)["_MEIPASS"]
        archive = os.path.join(folder, f"{name}.late.zip")
        if name in ("pygame", "_curses") and os.path.exists(archive):
            import zipfile

            with zipfile.ZipFile(archive) as packed:
                packed.extractall(folder)
            os.remove(archive)
            sys.path_importer_cache.clear()


sys.meta_path.insert(0, LateUnpacker())
sys.exit(main())
