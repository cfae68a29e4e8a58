"""PASGAMES: 23 small programs, one to a module, with its rules above its screen."""

import shared  # noqa: F401  It keeps the old paths of released names working.
