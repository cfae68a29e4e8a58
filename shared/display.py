"""What the user's terminal can show."""

import locale
import os
import sys
from collections.abc import Mapping
from typing import NamedTuple

DEPTHS = ("true", "256", "16", "mono")
CHARSETS = ("utf8", "cp437", "ascii")


class Display(NamedTuple):
    depth: str = "true"
    charset: str = "utf8"
    blink: bool = True
    sound: bool = True

    @property
    def monochrome(self) -> bool:
        return self.depth == "mono"

    @property
    def has_half_blocks(self) -> bool:
        return self.charset != "ascii"


def default_charset() -> str:
    if sys.platform == "win32":
        return "utf8"
    names = {"utf8": "utf8", "ibm437": "cp437", "cp437": "cp437"}
    return names.get(locale.getencoding().lower().replace("-", ""), "ascii")


def default_depth(charset: str, environment: Mapping[str, str] = os.environ) -> str:
    kind = environment.get("TERM", "")
    if environment.get("NO_COLOR") or kind.startswith(("vt1", "vt2")):
        return "mono"
    if charset == "cp437":
        return "16"
    if environment.get("COLORTERM") in ("truecolor", "24bit") or kind.endswith("-direct"):
        return "true"
    return "256" if "256" in kind or kind in ("alacritty", "foot", "xterm-kitty") else "16"
