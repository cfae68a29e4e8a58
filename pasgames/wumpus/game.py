"""The questions of a hunt."""

from argparse import ArgumentParser, BooleanOptionalAction

from pasgames.kit import puzzle
from pasgames.kit.program import game
from pasgames.kit.puzzle import GIVE_UP, HINT, NOTES
from pasgames.kit.questions import leave
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from pasgames.wumpus import screen
from pasgames.wumpus.cave import ROOMS
from pasgames.wumpus.hints import next_hint
from pasgames.wumpus.rules import LONGEST_SHOT, Hunt, new_hunt
from shared.art import tunes
from shared.errors import Refused
from shared.parsing import whole_number, whole_numbers
from shared.runner.game_options import Option
from shared.runner.help import Help
from shared.saving.records import Measure, in_units
from shared.screen import keys
from shared.widgets.path_picker import PathPicker
from shared.widgets.push_button import GOLD, draw_button

HELP = Help(
    (
        "Find the Wumpus by his smell, and shoot him.",
        "M moves through a tunnel, and S shoots an arrow.",
        "A draft warns of a pit. A green room has none.",
    ),
    """
# The cave
Smell    The Wumpus is within two rooms. He sometimes wanders when you
         move, and he may be in a green room.
Draft    A bottomless pit is next door. There are two.
Bats     They are next door, and would carry you off to a safe room.

# Your seven arrows
Each flies through up to five rooms, such as 4 9 10. Where no tunnel leads to the next room it \
bounces at random, and it can hit you. If they run out, you lose.
# Keys
M or a click  Move to a room next to yours
S             Shoot. Type or click the rooms.
Backspace     Take back M or S
Q             Leave. The hunt waits for you.
N             Notes: tag a room with the Wumpus, a pit or bats
H             A hint: your next step, and why. It sets no record.
G             Give up, and see the whole cave

# Fair caves
In a fair cave, green rooms lead you to the Wumpus. F3 chooses any cave, as the original dug them.
""",
)
FAIR = Option(
    "fair",
    "Caves",
    {"Fair": True, "As the original": False},
    "A hunt that has begun keeps its cave.",
)
_parse_room = whole_number(ROOMS[0], ROOMS[-1], "The room")


def _parse_shot(text: str) -> list[int]:
    rooms = whole_numbers(text, ROOMS[0], ROOMS[-1], "Each room")
    if not 1 <= len(rooms) <= LONGEST_SHOT:
        raise Refused(f"Name from 1 to {LONGEST_SHOT} rooms, with spaces between.")
    return rooms


class _Hunter:
    """Plays one hunt to its end."""

    def __init__(self, ui: UI, save: Save[Hunt], hunt: Hunt) -> None:
        self._ui, self._save, self._hunt, self._view = ui, save, hunt, screen.CaveView(ui, hunt)

    def play(self) -> None:
        ui, hunt = self._ui, self._hunt
        ui.say(f"You are in room {hunt.you}. Somewhere, the Wumpus stirs.")
        while not hunt.ending:
            self._show_status()
            if hunt.is_noting:
                self._take_note()
            else:
                self._take_turn()
        self._show_status()
        self._view.draw()
        ui.cheer(hunt.is_won)
        ui.finish(hunt.ending.value + puzzle.no_record(hunt.had_hint and hunt.is_won), hunt.is_won)

    def _keep(self) -> None:
        hunt = self._hunt
        score = hunt.turns if hunt.is_won and not hunt.had_hint else None
        self._save.keep(hunt, Result(hunt.is_won, score) if hunt.is_over else None)

    def _show_status(self) -> None:
        cave = "A fair cave  " if self._hunt.is_fair else ""
        self._ui.status(f"{cave}Turns {self._hunt.turns}")

    def _take_turn(self) -> None:
        ui, exits = self._ui, self._hunt.cave[self._hunt.you]
        self._view.draw(offered=exits)
        draw_button(ui.console, screen.BUTTONS, "Shoot an arrow", "S", colour=GOLD)
        puzzle.draw_aids(ui.console, screen.AIDS, puzzle.AIDS)
        ui.prompt("Move or shoot?", [("M", "Move"), ("S", "Shoot"), ("Q", "Quit")])
        clicks = {keys.answer(room): room for room in exits}
        actions = {"M": self._ask_room, "S": self._shoot, "Q": leave}
        actions |= {HINT: self._give_hint, NOTES: self._switch_notes, GIVE_UP: self._give_up}
        key = ui.ask.key([*actions, *clicks], "Press M or S or Q, or click a room next to yours.")
        if key in clicks:
            self._move(clicks[key])
        else:
            actions[key]()

    def _ask_room(self) -> None:
        def parse_tunnel(text: str) -> int:
            if (room := _parse_room(text)) not in self._hunt.cave[self._hunt.you]:
                raise Refused(f"No tunnel leads from here to room {room}.")
            return room

        self._view.draw(offered=ROOMS)
        if room := self._ui.ask.text_or_back("To which room?", parse_tunnel, 10, "Move"):
            self._move(room)

    def _move(self, room: int) -> None:
        hunt, start = self._hunt, self._hunt.you
        hunt.move(room, self._ui.chance)
        self._keep()
        self._view.walk(start, room)
        bats = "Bats carry you off! " if hunt.you != room else ""
        self._ui.say(f"{bats}You are in room {hunt.you}.")

    def _shoot(self) -> None:
        ui, view = self._ui, self._view
        rooms_shown = view.rooms_shown()
        picker = PathPicker(
            screen.MAP, rooms_shown, LONGEST_SHOT, view.draw_aim, screen.BUTTONS, "Shoot"
        )
        ui.say(f"Type or click up to {LONGEST_SHOT} rooms, each next to the one before.")
        rooms = ui.ask.text_or_back("Through which rooms?", _parse_shot, 20, "Shoot", picker)
        ui.say(f"You are in room {self._hunt.you}.")
        if rooms:
            flight = self._hunt.shoot(rooms, ui.chance)
            self._keep()
            ui.console.play(tunes.SHOT)
            view.fly(flight)
            ui.say(f"The arrow flies through {', '.join(map(str, flight))}, and misses.")

    def _give_hint(self) -> None:
        hint = next_hint(self._hunt)
        self._hunt.take_hint(hint.path, hint.proved)
        self._keep()
        self._view.point_out(hint.path, hint.is_for_walking)
        self._ui.say(hint.reason, puzzle.HINT_TONE)

    def _switch_notes(self) -> None:
        self._hunt.is_noting = not self._hunt.is_noting
        self._keep()
        how = "Name or click a room to tag it, and again to change the tag. Enter alone ends."
        self._ui.say(how if self._hunt.is_noting else f"You are in room {self._hunt.you}.")

    def _take_note(self) -> None:
        ui, shown = self._ui, self._view.rooms_shown()

        def parse(text: str) -> int | None:
            room = _parse_room(text) if text else None
            if room and room not in shown:
                raise Refused(f"Room {room} is not on your map yet.")
            return room

        self._view.draw(offered=shown)
        puzzle.draw_aids(ui.console, screen.AIDS, (NOTES,), is_noting=True)
        room = puzzle.ask_or_key(ui, "Notes: which room?", parse, [NOTES])
        if isinstance(room, int):
            mark = self._hunt.next_mark(room)
            self._keep()
            ui.say(f"Room {room} is tagged with {mark.value}. Enter alone ends.")
        else:
            self._switch_notes()

    def _give_up(self) -> None:
        if puzzle.confirm_giving_up(self._ui):
            self._hunt.give_up()
            self._keep()
            self._view.point_out(())


def play(ui: UI, save: Save[Hunt]) -> None:
    hunt = save.waiting or new_hunt(ui.option(FAIR), ui.chance)
    while True:
        _Hunter(ui, save, hunt).play()
        ui.ask.again("Another cave?")
        hunt = new_hunt(ui.option(FAIR), ui.chance)


def _arguments(parser: ArgumentParser) -> None:
    described = "dig only caves in which the Wumpus can be reached without risking a pit (as usual)"
    parser.add_argument("--fair", action=BooleanOptionalAction, help=described)


RECORD = Measure(in_units("turn"), min)
PROGRAM = game("wumpus", Hunt, play, HELP, options=(FAIR,), add_arguments=_arguments)
