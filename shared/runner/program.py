"""The runner: flags, seeding, the terminal, recording, exit statuses and the crash guard."""

import os
import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple

from shared import __version__
from shared.console import Console
from shared.errors import EndOfInput, FileProblem, NoInput, Refused, Terminated, UsageProblem
from shared.runner import catalogue, options
from shared.runner.choose_terminal import Reopen, is_from_a_file_manager, terminal_for
from shared.runner.state import RunState
from shared.saving import files, players
from shared.screen.glyphs import printable
from shared.terminals import Terminal, streams
from shared.terminals.streams import warn


class Context(NamedTuple):
    """All that a running program may touch."""

    console: Console
    options: Namespace
    state: RunState
    chance: Random  # decides the game
    effects: Random  # decides only how things look

    @classmethod
    def start(
        cls, terminal: Terminal, chosen: Namespace, state: RunState | None = None
    ) -> "Context":
        state = state or RunState(chosen)
        if state.seed is None:
            return cls(Console(terminal), chosen, state, SystemRandom(), Random())
        return cls(Console(terminal), chosen, state, Random(state.seed), Random(state.seed + 1))

    @property
    def player(self) -> players.Player:
        return self.state.player

    @property
    def must_ask_who(self) -> bool:
        """Whether there are several players, and it is not known which of them this is."""
        return self.is_kept and not self.state.is_player_chosen and len(players.everyone()) > 1

    @property
    def is_taped(self) -> bool:
        """Whether keys are being recorded, or come from a replay."""
        return bool(self.options.replay or self.options.record)

    @property
    def is_kept(self) -> bool:
        """Whether records and waiting games are saved. A seeded game could be dealt again."""
        return self.state.seed is None

    @property
    def folder(self) -> Path:
        return Path(self.options.dir)


class Command(NamedTuple):
    """Something that a program does without a screen, as in `lpoker show`."""

    name: str
    summary: str
    add_arguments: Callable[[ArgumentParser], object]
    run: Callable[[Namespace], None]


class Program(NamedTuple):
    name: str
    play: Callable[[Context], str | None]  # may return a farewell, to print afterwards
    add_arguments: Callable[[ArgumentParser], object] | None = None
    commands: tuple[Command, ...] = ()
    as_tool: Callable[[Namespace], bool] | None = None  # True if it did its work without a screen
    members: tuple[str, ...] = ()  # programs that run as `this NAME ...`

    def parse(self, arguments: Sequence[str]) -> Namespace:
        parser = options.Parser(self.name, description=catalogue.summary_of(self.name))
        parser.set_defaults(run=None)
        if self.add_arguments:
            self.add_arguments(parser)
        if catalogue.is_for_two(self.name):
            parser.add_argument("--two", action="store_true", help="start the game for two players")
        if self.members:
            listed = f"run one at once: {', '.join(self.members)}"
            parser.add_argument("member", nargs="?", metavar="NAME", help=listed)
            parser.add_argument("rest", nargs=REMAINDER, metavar="...", help="its own arguments")
        options.add_common(parser)
        # Each command's parser takes time to make, so only those that may be meant are made.
        first = [it for it in self.commands if [it.name] == list(arguments[:1])]
        if commands := first or (self.commands if arguments else ()):
            choices = parser.add_subparsers(title="commands, which need no screen", metavar="")
            for name, summary, add_arguments, run in commands:
                command = choices.add_parser(name, help=summary, description=summary)
                command.prog = f"{self.name} {name}"
                command.set_defaults(run=run)
                if name in arguments:  # the flags of them all would slow every start
                    add_arguments(command)
                    options.add_common(command)
        return parser.parse_args(arguments, Namespace(**options.DEFAULTS))

    def main(self, arguments: Sequence[str] | None = None) -> int:
        """Run as a command, and return the exit status."""
        streams.prepare()
        try:
            words = list(sys.argv[1:] if arguments is None else arguments)
            chosen = self.parse(words)
            if arguments is None and not words and is_from_a_file_manager():
                chosen.window = True
            if self.members and chosen.member is not None:
                return self._run_member(chosen, words)
            self._run(chosen)
            if sys.stdout:
                sys.stdout.flush()
        except SystemExit as stop:
            return int(stop.code or 0)
        except (FileProblem, UsageProblem) as problem:
            warn(self.name, str(problem))
            streams.hold_console()
            return 1 if isinstance(problem, FileProblem) else 2
        except KeyboardInterrupt:
            return 130
        except Terminated as signalled:
            return signalled.status
        except OSError as error:
            return self._output_failed(error)
        except Exception as bug:
            warn(self.name, f"sorry, this is our bug: {bug!r:.200}. {_keep_traceback(self.name)}")
            streams.hold_console()
            return 70
        return 0

    def _run_member(self, chosen: Namespace, words: list[str]) -> int:
        if chosen.member.lower() not in self.members:
            raise UsageProblem(f"no program is called {chosen.member[:40]}: see {self.name} --help")
        before = words[: len(words) - len(chosen.rest)]
        del words[len(before) - 1 - before[::-1].index(chosen.member)]
        return load(chosen.member.lower()).main(words)

    def _output_failed(self, error: OSError) -> int:
        """Reports a failed standard stream, and returns the exit status."""
        streams.silence(sys.stdout)
        if streams.is_closed_pipe(error):
            return 0
        warn(self.name, f"{error.filename or 'input or output'}: {error.strerror}")
        return 1

    def _run(self, chosen: Namespace) -> None:
        if not os.path.isdir(chosen.dir):
            raise FileProblem(f"{chosen.dir} is not a folder")
        if chosen.run:
            players.named_in(chosen)  # refuses an unknown name
            chosen.run(chosen)
        elif chosen.replay or not self._works_as_a_tool(chosen):
            try:
                if farewell := self._play(chosen):
                    print(printable(farewell))
                    streams.hold_console()
            except EndOfInput as last_screen:
                print(last_screen)

    def _works_as_a_tool(self, chosen: Namespace) -> bool:
        try:
            return bool(self.as_tool and self.as_tool(chosen))
        except NoInput:
            if chosen.window:
                return False
            raise

    def _play(self, chosen: Namespace) -> str | None:
        state = RunState(chosen)
        while True:
            with suppress(Reopen), ExitStack() as opened:
                try:
                    terminal = opened.enter_context(terminal_for(self.name, chosen, state))
                except FileProblem as problem:
                    if not state.is_trying_window:
                        raise
                    state.window = state.is_trying_window = False  # back to the menu, to say why
                    state.window_problem = str(problem)
                    continue
                if chosen.player_name and not state.is_player_chosen:
                    state.player, state.is_player_chosen = _enrolled(chosen.player_name), True
                context = Context.start(terminal, chosen, state)
                if catalogue.has_players(self.name) and context.must_ask_who:
                    # By name, since the menu stands above this module.
                    import_module("shared.runner.menu.household").ask_before_playing(context)
                    if context.must_ask_who:
                        return None
                return self.play(context)


def _enrolled(name: str) -> players.Player:
    try:
        return players.enrol(name)
    except Refused as refusal:
        raise UsageProblem(str(refusal)) from None


def load(name: str) -> Program:
    program: Program = import_module(catalogue.module_of(name)).PROGRAM
    return program


def _keep_traceback(program: str) -> str:
    import tempfile
    import traceback

    report = f"{program} {__version__} on {sys.platform}, {sys.version}\n{traceback.format_exc()}"
    try:
        descriptor, name = tempfile.mkstemp(".log", f"{program}-crash-")
        os.close(descriptor)
        files.save(Path(name), report.encode(errors="replace"))
    except (OSError, FileProblem):
        return "The details could not be saved."
    return f"The details are in {name}"
