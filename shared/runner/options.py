"""The command line that every program shares."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from shared import __version__
from shared.errors import Refused
from shared.parsing import whole_number
from shared.saving.players import parse_name
from shared.screen.display import CHARSETS, DEPTHS, Display, default_charset, default_depth
from shared.screen.glyphs import printable

T = TypeVar("T")

DEFAULTS = {
    "dir": Path(),
    **dict.fromkeys(("seed", "record", "replay", "charset", "colors", "terminal")),
    "player_name": None,
    "pictures": "auto",
    **dict.fromkeys(("no_blink", "mute", "window", "two"), False),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)[:300]}\nTry '{self.prog} --help'.\n")


class _Licences(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        texts = Path(__file__).with_name("LICENCES.txt")  # which only an executable has
        nothing = "Nothing is bundled in this copy: each library has its licence beside it."
        print(texts.read_text("utf-8") if texts.exists() else nothing, flush=True)
        parser.exit()


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """An argument type that reports a refusal in its own words."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except Refused as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return convert


def add_common(parser: argparse.ArgumentParser) -> None:
    """Adds the shared flags. With defaults from DEFAULTS, they work before or after a command."""
    group = parser.add_argument_group("common options", argument_default=argparse.SUPPRESS)
    add = group.add_argument
    add("--version", action="version", version=f"%(prog)s (Shareware Shelf) {__version__}")
    add("--dir", type=Path, metavar="FOLDER", help="keep files here, not in the current folder")
    who = "play with this player's own records and places; a new name is added"
    add("--player", dest="player_name", type=checked(parse_name), metavar="NAME", help=who)
    seed = checked(whole_number(-(10**40), 10**40, "The seed"))
    add("--seed", type=seed, metavar="N", help="make chance repeatable")
    add("--record", type=Path, metavar="FILE", help="write the seed and every key to a new file")
    add("--replay", type=Path, metavar="FILE", help="type the keys of a recording, then go on")
    add("--charset", choices=CHARSETS, help="what the terminal shows (default: from the locale)")
    add("--colors", choices=DEPTHS, help="default: from NO_COLOR, COLORTERM and TERM")
    where = group.add_mutually_exclusive_group().add_argument
    where("--window", action="store_true", help="play in a window, with pictures and sound")
    where("--terminal", choices=("blessed", "curses"), help="play in the terminal, in this way")
    how = "how a terminal is sent the window's pictures (default: auto, which asks it)"
    add("--pictures", choices=("auto", "kitty", "sixel", "off"), help=how)
    add("--no-blink", action="store_true", help="use steady marks instead of flashing")
    add("--mute", action="store_true", help="make no sound")
    add(
        "--licences", "--licenses", action=_Licences, nargs=0, help="show what is bundled, and exit"
    )


def display_from(options: argparse.Namespace) -> Display:
    charset = options.charset or default_charset()
    depth = options.colors or default_depth(charset)
    return Display(depth, charset, blink=not options.no_blink, sound=not options.mute)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))
