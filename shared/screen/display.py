"""What the user's terminal can show."""

import codecs
import locale
import os
import sys
from collections.abc import Mapping
from typing import NamedTuple

DEPTHS = ("true", "256", "16", "mono")
CHARSETS = ("utf8", "cp437", "ascii", "latin1")
_HAVE_256 = ("xterm", "putty", "mlterm", "alacritty", "foot")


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
        return self.charset in ("utf8", "cp437")


def default_charset() -> str:
    if sys.platform == "win32":
        return "utf8"
    # Python quietly turns the C locale into UTF-8, though the terminal has not changed.
    asked = [os.environ.get(name) for name in ("LC_ALL", "LANG")]
    was_turned = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8"
    if was_turned and asked in ([None, "C"], [None, "POSIX"]):
        return "ascii"
    names = {"utf8": "utf8", "ibm437": "cp437", "cp437": "cp437"}
    names |= dict.fromkeys(("iso88591", "iso885915"), "latin1")
    encoding = locale.getencoding()
    if codecs.lookup(encoding).name == "ascii":
        # A locale that is not installed, as over ssh, still says what the terminal shows.
        wanted = (os.environ.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
        encoding = next(filter(None, wanted), "").rpartition(".")[2].partition("@")[0]
    return names.get(encoding.lower().replace("-", ""), "ascii")


def default_depth(charset: str, environment: Mapping[str, str] = os.environ) -> str:
    kind = environment.get("TERM", "")
    if environment.get("NO_COLOR") or kind.startswith(("vt1", "vt2")):
        return "mono"
    if charset == "cp437":
        return "16"
    if environment.get("COLORTERM") in ("truecolor", "24bit") or kind.endswith("-direct"):
        # GNU screen passes COLORTERM on, but not the colours.
        is_screen = environment.get("STY") or (
            kind.startswith("screen") and not environment.get("TMUX")
        )
        return "256" if is_screen else "true"
    return "256" if "256" in kind or kind.startswith(_HAVE_256) else "16"
