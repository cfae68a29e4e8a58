"""The small DOS machine that every program on the shelf runs on."""

import sys

__version__ = "1.0.0"

if not getattr(sys, "frozen", False):  # nobody imports from an executable
    from shared.released.paths import keep_old_paths

    keep_old_paths()
