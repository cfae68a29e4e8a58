"""The first of our modules that the executable runs, before even PyInstaller's own.

Until a terminal is opened and takes the signal over, Ctrl-C has nothing to tidy up.
"""

import _signal  # type: ignore[import-not-found]
import sys

_system = __import__("nt" if sys.platform == "win32" else "posix")
_signal.signal(_signal.SIGINT, lambda *_: _system._exit(130))
