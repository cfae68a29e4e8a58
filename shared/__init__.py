"""The small DOS machine that every program on the shelf runs on."""

__version__ = "2.0.0"
