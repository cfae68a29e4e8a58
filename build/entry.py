"""What the executable runs."""

import sys
from types import ModuleType

from shared.launcher import main

# blessed and its helpers import asyncio for features that we never use. Leaving it out of the
# executable saves 3.5 MiB of memory; this stands in for the one name that is read on import.
sys.modules["asyncio"] = stand_in = ModuleType("asyncio")
vars(stand_in)["iscoroutinefunction"] = lambda _: False

sys.exit(main())
