"""Splits a terminal's input into whole keys, so that no sequence leaks as typed characters."""

import re
from collections.abc import Callable, Mapping

from shared.screen import keys
from shared.screen.pastes import PASTE_LIMIT, Pasted

SUSPEND = "<Ctrl-Z>"  # served by the terminal; no program sees it
CONTROL_KEYS = {
    "\x1a": SUSPEND,
    "\r": keys.ENTER,
    "\n": keys.LINE_FEED,
    "\t": keys.TAB,
    "\b": keys.BACKSPACE,
    "\x7f": keys.BACKSPACE,
    "\x1b": keys.ESCAPE,
}

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_TOKEN = re.compile(
    r"""\x1b\[M...                               # an old-style mouse report
      | \x1b\[\[[A-E]                            # the Linux console's F1 to F5
      | \x1b\[[0-9]+\$(?!y)                      # rxvt's shifted keys
      | \x1b\[[0-?]*[ -/]*[@-~]
      | \x1bO[0-9;]*[@-~]
      | \x1b[P\]_][^\x07\x1b]*(?:\x07|\x1b\\)    # an answer to some earlier program's query
      | \r\n
      | .""",
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*|\[\[|\[M.{0,2}|O[0-9;]*|[P\]_][^\x07\x1b]*\x1b?)?\Z", re.DOTALL
)
_PASTE_MARK = re.compile(r"(\x1b\[20[01]~)")
_LIKE_A_KEY = re.compile(r"\x1b[\[O][0-9]*[@-~]")
_MOUSE = re.compile(r"\x1b\[<([0-9]{1,3});([0-9]{1,4});([0-9]{1,4})([Mm])")
_LEFT_PRESS = "0M"
# By a report's button and last letter. 32 is added for a move, and 3 is no button.
_GESTURES = {
    **dict.fromkeys(("0m", "3M"), keys.RELEASE),
    **dict.fromkeys(("1M", "2M"), keys.GRAB),
    **dict.fromkeys(("33M", "34M"), keys.PULL),
    "32M": keys.DRAG,
    "35M": keys.OVER,
    "64M": keys.WHEEL_UP,
    "65M": keys.WHEEL_DOWN,
}


class KeyDecoder:
    def __init__(
        self, sequences: Mapping[str, str], look_up: Callable[[str], str | None] | None = None
    ) -> None:
        """`look_up` is asked about any other sequence that might be a key."""
        self._look_up = look_up
        self._names = {**sequences, **CONTROL_KEYS, "\r\n": keys.ENTER}
        self._pasted: int | None = None  # characters so far, while a paste is arriving
        self.unfinished = ""
        self.reports_gestures = False  # or else only clicks
        self.replies: list[str] = []  # the terminal's answers to questions, for the caller to take

    @property
    def is_in_paste(self) -> bool:
        return self._pasted is not None

    def feed(self, text: str) -> list[str]:
        """The keys that are complete. What may be the start of a sequence is held back."""
        text = self.unfinished + text
        tail = _UNFINISHED.search(text)
        self.unfinished = tail.group() if tail else ""
        return self._decode(text[: tail.start()] if tail else text)

    def flush(self) -> list[str]:
        """Nothing followed, so what was held back was typed: an Esc, and perhaps one key."""
        text, self.unfinished, self._pasted = self.unfinished, "", None
        return self._decode(text) if len(text) <= 2 else []

    def _decode(self, text: str) -> list[str]:
        # The marks are found first, so that nothing in a paste can swallow its end.
        tokens = (token for part in _PASTE_MARK.split(text) for token in _TOKEN.findall(part))
        return [key for token in tokens if (key := self._key(token))]

    def _key(self, token: str) -> str | None:
        if token in (_PASTE_START, _PASTE_END):
            self._pasted = 0 if token == _PASTE_START else None
            return None
        key = self._names.get(token) or (token if token.isprintable() else None)
        if self._pasted is not None:
            self._pasted += 1
            is_text = key == keys.ENTER or key == token
            return Pasted(key) if is_text and self._pasted <= PASTE_LIMIT else None
        if report := _MOUSE.fullmatch(token):
            kind, place = report[1] + report[4], (int(report[3]), int(report[2]))
            if self.reports_gestures and kind in _GESTURES:
                return keys.point(_GESTURES[kind], *place)
            return keys.click(*place) if kind == _LEFT_PRESS else None
        if token.startswith("\x1b[M ") and token.isascii():
            return keys.click(ord(token[5]) - 32, ord(token[4]) - 32)
        if key is None and self._look_up and _LIKE_A_KEY.fullmatch(token):
            return self._look_up(token)
        if key is None and len(token) > 1:
            self.replies.append(token)
        return key
