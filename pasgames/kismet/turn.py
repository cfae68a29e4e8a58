"""One turn of KISMET, a player's or the computer's."""

from pasgames.kismet import sheet
from pasgames.kismet.rival import Rival
from pasgames.kismet.rules import (
    CATEGORIES,
    DICE,
    ROLLS,
    TURNS,
    Card,
    Die,
    parse_places,
    points,
    throw,
)
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD, GOOD
from shared.art import tunes
from shared.errors import Refused
from shared.parsing import whole_number
from shared.screen import keys
from shared.widgets.line_editor import LineEditor

_THINKING_SECONDS = 0.9
_CHOSEN = "✓"  # cannot be typed: it marks a click on a category while dice could still be rolled


class Turn:
    def __init__(self, ui: UI, cards: list[Card], seat: int, number: int, has_rival: bool) -> None:
        self._ui, self._cards, self._seat, self._number = ui, cards, seat, number
        self._has_rival, self._name = has_rival, name_of(seat, has_rival)
        self._dice, self._rolls = [Die(1, "black")] * DICE, 0

    def _draw(self) -> None:
        sheet.draw(self._ui, self._cards, self._seat, self._dice, self._has_rival)

    def _roll(self, places: set[int]) -> None:
        ui, self._rolls = self._ui, self._rolls + 1
        ui.status(f"{self._name}  Turn {self._number} of {TURNS}  Roll {self._rolls} of {ROLLS}")
        self._dice = [
            throw(ui.chance) if place in places else die for place, die in enumerate(self._dice)
        ]
        sheet.roll(ui, self._dice, places)
        self._draw()

    def _ask_places(self) -> set[int] | int:
        """The dice to roll again, or a category that was clicked on."""

        def show(text: str) -> None:
            places = {n for n in range(DICE) if str(n + 1) in text}
            sheet.draw_marks(self._ui, places)
            sheet.offer_roll(self._ui, len(places))

        def toggle(key: str, editor: LineEditor) -> bool:
            is_unmarking = key in tuple("12345") and key in editor.text
            if is_unmarking:
                editor.set_text(editor.text.replace(key, ""))
            elif is_editing := key in (*"12345", keys.BACKSPACE, keys.DELETE):
                editor.press(key)
            show("" if key == keys.ENTER else editor.text)
            return is_unmarking or is_editing

        def parse(text: str) -> set[int] | int:
            return clicked.get(text) or parse_places(text)

        show("")
        clicked = {f"{_CHOSEN}{number}": number for number in self._open()}
        for answer, number in clicked.items():
            self._ui.offer(sheet.line_of(number), answer)
        hints = [("1-5", "Mark or keep"), ("Enter", "Roll them; with none, score")]
        question = f"{self._name}, which dice will you roll again?"
        return self._ui.ask.text(question, parse, 12, hints, toggle)

    def _open(self) -> list[int]:
        return [n for n in range(1, len(CATEGORIES) + 1) if n not in self._cards[self._seat]]

    def _parse_category(self, text: str) -> int:
        category = whole_number(1, len(CATEGORIES), "The category")(text)
        if category in self._cards[self._seat]:
            raise Refused(f"You have scored {CATEGORIES[category - 1]} already.")
        return category

    def _ask_category(self) -> int | None:
        """None goes back to the dice."""
        ui, question = self._ui, f"{self._name}, which category (1-15)?"
        while True:
            self._draw()
            for number in range(1, len(CATEGORIES) + 1):
                ui.offer(sheet.line_of(number), number)
            if self._rolls < ROLLS:
                sheet.offer(ui, {keys.answer(""): "Back to the dice"})
            ask = ui.ask.text if self._rolls == ROLLS else ui.ask.text_or_back
            category = ask(question, self._parse_category)
            if not category or self._is_meant(category):
                return category

    def _is_meant(self, category: int) -> bool:
        if points(category, self._dice):
            return True
        doubt = f"Those dice score nothing for {CATEGORIES[category - 1]}. Take the 0?"
        sheet.offer(self._ui, {"Y": "Take the 0", "N": "Choose again"}, "N")
        return self._ui.ask.choice(doubt, {"Y": "Yes", "N": "Choose again"}, "N") == "Y"

    def by_hand(self) -> None:
        self._roll(set(range(DICE)))
        category = None
        while not category:
            answer = self._ask_places() if self._rolls < ROLLS else set()
            if isinstance(answer, int):
                category = answer if self._is_meant(answer) else None
            elif answer:
                self._roll(answer)
            else:
                category = self._ask_category()
        self._score(category)

    def by_computer(self) -> None:
        rival = Rival(self._cards[self._seat], self._number)
        self._ui.prompt("The computer is playing.", [("Space", "Hurry")])
        self._ui.beat(_THINKING_SECONDS)
        self._roll(set(range(DICE)))
        while self._rolls < ROLLS and (
            places := rival.places_to_roll(self._dice, ROLLS - self._rolls)
        ):
            sheet.draw_marks(self._ui, places)
            self._ui.beat(_THINKING_SECONDS)
            self._roll(places)
        self._score(rival.category(self._dice))
        self._ui.beat(2 * _THINKING_SECONDS)

    def _score(self, category: int) -> None:
        ui, name = self._ui, CATEGORIES[category - 1]
        if worth := points(category, self._dice):
            self._cards[self._seat][category] = worth
            ui.say(f"{self._name} scores {worth} for {name}.", GOOD)
        else:
            ui.say(f"Those dice score nothing for {name}, which stays open.", BAD)
        ui.console.play(tunes.MATCH if worth else tunes.MISS)
        self._draw()


def name_of(seat: int, has_rival: bool) -> str:
    return "The computer" if has_rival and seat else f"Player {seat + 1}"
