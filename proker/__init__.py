"""PROKER, a recreation of the video poker trainer that Christian Warren wrote for the Amiga."""

import shared  # noqa: F401  It keeps the old paths of released names working.
