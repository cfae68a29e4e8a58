"""The questions of a hunt."""

from copy import copy

from pasgames.kit.ui import UI
from pasgames.wumpus.cave_map import MAP
from pasgames.wumpus.notes import CARRIED, fair_hunt
from pasgames.wumpus.rules import LONGEST_SHOT, ROOMS, Hunt
from pasgames.wumpus.screen import BUTTONS, CaveView
from shared.art import tunes
from shared.errors import Refused
from shared.parsing import whole_number, whole_numbers
from shared.screen import keys
from shared.widgets.path_picker import PathPicker
from shared.widgets.push_button import GOLD, draw_button


def _parse_shot(text: str) -> list[int]:
    rooms = whole_numbers(text, ROOMS[0], ROOMS[-1], "Each room")
    if not 1 <= len(rooms) <= LONGEST_SHOT:
        raise Refused(f"Name from 1 to {LONGEST_SHOT} rooms, with spaces between.")
    return rooms


class _Game:
    def __init__(self, ui: UI) -> None:
        self._ui = ui
        self._wants_fair: bool = ui.options.fair

    def hunt(self) -> None:
        ui = self._ui
        self._dig()
        while not self._hunt.ending:
            self._view.notes[self._hunt.you] = self._hunt.senses()
            self._take_turn()
        self._view.draw()
        ui.cheer(is_won := self._hunt.is_won)
        ui.finish(self._hunt.ending, is_won, self._turns if is_won else None)

    def _dig(self) -> None:
        self._hunt = (fair_hunt if self._wants_fair else Hunt)(self._ui.chance)
        self._view, self._turns = CaveView(self._ui, self._hunt), 0
        self._ui.status("A fair cave" if self._wants_fair else "")
        self._ui.say(f"You are in room {self._hunt.you}. Somewhere, the Wumpus stirs.")

    def _take_turn(self) -> None:
        ui, exits = self._ui, self._hunt.cave[self._hunt.you]
        self._view.draw(offered=exits)
        draw_button(ui.console, BUTTONS, "Shoot an arrow", "S", colour=GOLD)
        caves = "Any cave" if self._wants_fair else "Fair caves"
        ui.prompt("Move or shoot?", [("M", "Move"), ("S", "Shoot"), ("Q", "Quit"), ("F", caves)])
        clicks = {keys.answer(room): room for room in exits}
        command = ui.ask.key(
            [*"MSQF", *clicks], "Press M or S or Q, or click a room next to yours."
        )
        if command == "Q":
            ui.put_down("left the cave")
        elif command == "F":
            self._change_caves()
        elif command == "S":
            self._shoot()
        elif room := clicks.get(command) or self._ask_room():
            self._move(room)

    def _change_caves(self) -> None:
        """A hunt that has begun is not thrown away."""
        self._wants_fair = not self._wants_fair
        if self._turns:
            self._ui.say(f"The next cave {'will be fair' if self._wants_fair else 'may be any'}.")
        else:
            self._dig()

    def _ask_room(self) -> int | None:
        def parse_tunnel(text: str) -> int:
            room = whole_number(ROOMS[0], ROOMS[-1], "The room")(text)
            if room not in self._hunt.cave[self._hunt.you]:
                raise Refused(f"No tunnel leads from here to room {room}.")
            return room

        self._view.draw(offered=ROOMS)
        return self._ui.ask.text_or_back("To which room?", parse_tunnel, 10, "Move")

    def _move(self, room: int) -> None:
        hunt, start = self._hunt, self._hunt.you
        hunt.move(room)
        self._turns += 1
        self._view.walk(start, room)
        if hunt.you != room:
            self._view.notes[room] = CARRIED
        self._ui.say(f"{'Bats carry you off! ' * (hunt.you != room)}You are in room {hunt.you}.")

    def _shoot(self) -> None:
        """Asks for the arrow's path, and shoots."""
        ui, view = self._ui, self._view
        picker = PathPicker(MAP, view.rooms_shown(), LONGEST_SHOT, view.draw_aim, BUTTONS, "Shoot")
        ui.say(f"Type or click up to {LONGEST_SHOT} rooms, each next to the one before.")
        rooms = ui.ask.text_or_back("Through which rooms?", _parse_shot, 20, "Shoot", picker)
        ui.say(f"You are in room {self._hunt.you}.")
        if rooms:
            ui.console.play(tunes.SHOT)
            before = copy(self._hunt)
            flight = self._hunt.shoot(rooms)
            self._turns += 1
            view.fly(before, flight)
            ui.say(f"The arrow flies through {', '.join(map(str, flight))}, and misses.")


def play(ui: UI) -> None:
    game = _Game(ui)
    while True:
        game.hunt()
        ui.ask.again("Another cave?")
