"""Pictures in terminals: what they cost the executable, on a pseudo-terminal that answers."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import pexpect

from shared.art.deck import card_picture
from shared.cards import Card
from shared.screen.cells import Area, Art, Screen
from shared.terminals.graphics.layer import Layer

from bench_exe import DIST, ENVIRONMENT, F1, FIRST_FRAME, help_words, status_total
from bench_window import at_rest, desktop
from golden_games import GOLDENS, replay_of
from report import Report

# What each kind of terminal says to a round of questions. Cells are 10 by 20 pixels.
_REPLIES = {
    "plain": "\x1b[6;20;10t\x1b[?64;22c",
    "kitty": "\x1bP>|kitty(0.40)\x1b\\\x1b[6;20;10t\x1b_Gi=31;OK\x1b\\\x1b[?62;c",
    "sixel": "\x1b[6;20;10t\x1b[?1;0;256S\x1b[?63;4c",
}
_KEY_MILLISECONDS = {"kitty": 16, "sixel": 25}
_PICTURE = re.compile(rb"\x1b_Ga=p|\x1bP0;1;0q")
_NO_RELAYS = dict.fromkeys(("TMUX", "STY", "SSH_CONNECTION", "SSH_TTY"), "")
_ROUNDS = 7


class Session:
    """One run of the executable. It notes when each piece of output came."""

    def __init__(self, folder: str, kind: str, name: str, *flags: str) -> None:
        self._reply, self.start = _REPLIES[kind], perf_counter()
        environment = ENVIRONMENT | _NO_RELAYS | {"XDG_DATA_HOME": folder}
        program = str(DIST / "linux" / name)
        self.child = pexpect.spawn(
            program, list(flags), cwd=folder, env=environment, dimensions=(25, 80)
        )
        self.child.delaybeforesend = self.child.delayafterread = None

    def _read(self, seconds: float) -> bytes:
        data: bytes = self.child.read_nonblocking(1 << 20, seconds)
        if b"\x1b[c" in data:
            self.child.send(self._reply)
        return data

    def time_of(self, pattern: "bytes | re.Pattern[bytes]") -> float:
        seen = b""
        while not re.search(pattern, seen):
            seen = seen[-100:] + self._read(10)
        return perf_counter()

    def until_quiet(self, key: str = "", seconds: float = 0.4) -> tuple[float, bytes]:
        """How long the output went on after the key, and what it was."""
        start = last = perf_counter()
        self.child.send(key)
        output = b""
        with suppress(pexpect.TIMEOUT):
            while True:
                output += self._read(seconds)
                last = perf_counter()
        return last - start, output


@contextmanager
def _session(kind: str, name: str, *flags: str, golden: str = "") -> Iterator[Session]:
    """With a golden's name, the game is played up to that screen."""
    with tempfile.TemporaryDirectory() as folder:
        if golden:
            replay = replay_of(GOLDENS / name / f"{golden}.txt")
            Path(folder, "keys").write_text(replay, "utf-8")
            flags = *flags, "--replay", "keys"
        session = Session(folder, kind, name, *flags)
        try:
            if golden:
                session.until_quiet(seconds=1.5)
            yield session
        finally:
            session.child.sendintr()
            session.child.expect(pexpect.EOF)
            session.child.close()


def _first_key(kind: str, *flags: str) -> tuple[float, int]:
    """PROKER's seconds from the start to a first key's answer, and its memory a little later."""
    answer = help_words("proker")
    with _session(kind, "proker", *flags) as session:
        session.time_of(re.escape(FIRST_FRAME.encode()))
        session.child.send(F1)
        seconds = session.time_of(answer) - session.start
        session.until_quiet()
        return seconds, status_total(session.child, "VmHWM")


def _start_up(report: Report) -> None:
    """The best of many starts, since other work on the computer only ever adds to one."""
    rounds = [
        [_first_key("plain", "--pictures=off"), *map(_first_key, _REPLIES)]
        for _ in range(3 * _ROUNDS)
    ]
    off, *others = (tuple(map(min, zip(*it, strict=True))) for it in zip(*rounds, strict=True))
    for kind, (seconds, _) in zip(_REPLIES, others, strict=True):
        report.at_most(
            f"First answered key, {kind}: share of --pictures off", seconds / off[0], 1.05, 1.15
        )
    report.at_most("Memory with no pictures: share of --pictures off", others[0][1] / off[1], 1.01)


def _first_pictures(kind: str) -> float:
    with _session(kind, "proker") as session:
        first_frame = session.time_of(b"Bet")
        return session.time_of(_PICTURE) - first_frame


def _tile(kind: str, key: str) -> tuple[float, int]:
    """The seconds to turn up one of DTQ's tiles, and the peak memory with its board of 72."""
    with _session(kind, "dtq", golden="board-72") as session:
        session.until_quiet("\x1b[C")
        seconds, output = session.until_quiet(key, seconds=0.1)
        assert _PICTURE.search(output), "the key changed no picture"
        return seconds, status_total(session.child, "VmHWM")


def _cards(kind: str) -> list[float]:
    """The CPU seconds to draw and encode each card for the first time, in this process."""
    layer, screen, times = Layer(kind, (10, 20), 256), Screen(), []
    for card in (Card(rank, suit) for rank in range(2, 15) for suit in range(4)):
        start = process_time()
        screen.cover(Art(Area(10, 4, 10, 13), card_picture, (card, False)))
        layer.follow(screen, (0, 0), 25)
        while layer.seconds_to_wait is not None:
            layer.step()
        times.append(process_time() - start)
    layer.close()
    return times


def _bytes_for_holds(kind: str) -> int:
    with _session(kind, "proker", golden="choose") as session:
        session.until_quiet("1")  # which leaves both terminals in the same colours
        return sum(len(session.until_quiet(key)[1]) for key in "2345")


def measure(report: Report) -> None:
    _start_up(report)
    with desktop():
        _, dosbox = at_rest(["dosbox"])
    for kind, target in _KEY_MILLISECONDS.items():
        delay = median(_first_pictures(kind) for _ in range(_ROUNDS))
        report.at_most(f"{kind}: first pictures after the first frame, ms", 1e3 * delay, 300)
        seconds, peaks = zip(*(_tile(kind, key) for key in "234789"), strict=True)
        report.at_most(f"{kind}: a key that turns a tile, ms", 1e3 * median(seconds), target)
        cards = sorted(_cards(kind))
        report.at_most(
            f"{kind}: a new card, 90th percentile, ms of CPU", 1e3 * cards[46], target, 1.5 * target
        )
        more = _bytes_for_holds(kind) - _bytes_for_holds("plain")
        report.at_most(f"{kind}: extra bytes for keys that change no picture", more, 0)
        report.at_most(f"{kind}: peak MiB, against DOSBox's", max(peaks) / 1024, round(dosbox, 1))
