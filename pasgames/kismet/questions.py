"""What KISMET asks: who plays, which dice to roll again, and which category to score."""

from pasgames.kismet import screen
from pasgames.kismet.rules import (
    CATEGORIES,
    DICE,
    MOST_PLAYERS,
    ROLLS,
    Game,
    Move,
    open_categories,
    points,
)
from pasgames.kit.seats import Seat, people
from pasgames.kit.ui import UI
from shared.errors import Refused
from shared.parsing import whole_number
from shared.screen import keys
from shared.widgets.line_editor import LineEditor

_PLACES = tuple("12345")


class _Clicked(Exception):
    """A category was clicked while dice could still be rolled."""

    def __init__(self, category: int) -> None:
        self.category = category


def ask_seats(ui: UI) -> list[Seat]:
    """Two people leave here for the game for two."""

    def parse(text: str) -> list[Seat]:
        if text.upper() == "R":
            return [*people(ui.names(1)), Seat("The computer", is_computer=True)]
        count = whole_number(1, MOST_PLAYERS)(text or "1")
        return ui.switch_players() if count == 2 else people(ui.names(count))

    screen.draw_welcome(ui, people(ui.names(1))[0])
    screen.offer(ui, {keys.answer(it): it for it in "1234"} | {keys.answer("R"): "Rival"})
    hints = [("Enter", "alone means 1"), ("R Enter", "The computer as your rival")]
    return ui.ask.text("How many players (1-4)?", parse, hints=hints)


def ask_move(ui: UI, game: Game) -> Move:
    while True:
        try:
            move = _ask_places(ui, game) if game.rolls < ROLLS else None
        except _Clicked as click:
            ui.end_question()
            if _is_meant(ui, game, click.category):
                return click.category
            continue
        if chosen := move or _ask_category(ui, game):
            return chosen


def parse_places(text: str) -> set[int]:
    digits = set(text) - set(" ,")
    if not digits <= set(_PLACES):
        raise Refused("Name dice by their places, 1 to 5: 135 rolls the first, third and fifth.")
    return {int(digit) - 1 for digit in digits}


def _ask_places(ui: UI, game: Game) -> set[int]:
    """The dice to roll again. May raise _Clicked."""

    def show(text: str) -> None:
        places = {place for place in range(DICE) if _PLACES[place] in text}
        screen.draw_marks(ui, places)
        screen.offer_roll(ui, len(places))

    def toggle(key: str, editor: LineEditor) -> bool:
        if key in clicks:
            raise _Clicked(clicks[key])
        if is_unmarking := key in _PLACES and key in editor.text:
            editor.set_text(editor.text.replace(key, ""))
        show("" if key == keys.ENTER else editor.text if is_unmarking else editor.text_after(key))
        return is_unmarking

    show("")
    clicks = {f"<Category:{it}>": it for it in open_categories(game.player.scores)}
    for key, category in clicks.items():
        ui.console.button(screen.line_of(category), key)
    hints = [("1-5", "Mark or keep"), ("Enter", "Roll them; with none, score")]
    question = game.player.asked("which dice will you roll again?")
    return ui.ask.text(question, parse_places, 12, hints, toggle)


def _ask_category(ui: UI, game: Game) -> int | None:
    """None goes back to the dice."""

    def parse(text: str) -> int:
        category = whole_number(1, len(CATEGORIES), "The category")(text)
        if category not in open_categories(game.player.scores):
            raise Refused(f"You have scored {CATEGORIES[category - 1]} already.")
        return category

    ask = ui.ask.text_or_back if game.rolls < ROLLS else ui.ask.text
    while True:
        screen.draw_game(ui, game)
        for number in range(1, len(CATEGORIES) + 1):
            ui.offer(screen.line_of(number), number)
        if game.rolls < ROLLS:
            screen.offer(ui, {keys.answer(""): "Back to the dice"})
        category = ask(game.player.asked("which category (1-15)?"), parse)
        if not category or _is_meant(ui, game, category):
            return category


def _is_meant(ui: UI, game: Game, category: int) -> bool:
    """Asks before a category that scores nothing."""
    if points(category, game.dice):
        return True
    doubt = f"Those dice score nothing for {CATEGORIES[category - 1]}. Take the 0?"
    screen.offer(ui, {"Y": "Take the 0", "N": "Choose again"}, "N")
    return ui.ask.choice(doubt, {"Y": "Yes", "N": "Choose again"}, "N") == "Y"
