"""The trainer's windows: ranked holds, a typed hand, and mistakes to replay."""

from collections.abc import Sequence

from proker import figures, text
from proker.game import Mistake
from proker.screens import drawing
from proker.screens.scene import CARD_KEYS, Button, Scene
from proker.screens.sitting import WINDOW, Sitting
from proker.solver.holds import shortfall
from proker.typed import parse_hand
from shared import keys
from shared.cards import Card
from shared.colours import BLACK, BLUE, GREY, RED, WHITE, YELLOW, Style
from shared.screen import Area
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys
from shared.widgets.line_editor import LineEditor


def is_mistake(sitting: Sitting, cards: Sequence[Card], mask: int) -> bool:
    holds = sitting.rank(cards)
    held = next(hold for hold in holds if hold.mask == mask)
    return shortfall(held, holds[0], sitting.game.rules.pays, sitting.preferences.for_chance) > 0


def show_holds(sitting: Sitting, cards: Sequence[Card], yours: int | None = None) -> None:
    console, area, paper = sitting.console, Area(2, 1, 22, 80), Style(BLACK, WHITE)
    pays, french = sitting.game.rules.pays, sitting.preferences.french
    holds = sitting.rank(cards)
    with console.overlay():
        console.box(area, paper, title=f"{sitting.say(text.ALL_HOLDS)}: {sitting.spell(cards)}")
        for left in (4, 43):
            console.write(area.top + 2, left, sitting.say(text.HOLDS_HEADING), Style(BLUE, WHITE))
        for place, hold in enumerate(holds):
            row, left = area.top + 3 + place % 16, 3 + 39 * (place // 16)
            is_best = not shortfall(hold, holds[0], pays, sitting.preferences.for_chance)
            style = Style(BLACK, YELLOW) if is_best else paper
            worth = figures.decimal(hold.expected, 4, french)[:8]
            chance = sitting.percent(hold.chance(pays), 1)
            mark = "►" if hold.mask == yours else " "
            console.write(row, left, f"{mark}{place + 1:2}{worth:>25}{chance:>7} ", style)
            for index, card in enumerate(cards):
                label = f"{card.label:>3}" if hold.mask >> index & 1 else "  ·"
                console.write(row, left + 4 + 3 * index, label, style._replace(fg=card.ink))
        console.centre(area.bottom - 1, sitting.say(text.HOLDS_FOOT), Style(BLUE, WHITE), area)
        console.key()


def analyze_typed_hand(sitting: Sitting) -> None:
    console, area, editor = sitting.console, Area.centred(9, 58), LineEditor(24)

    def complain(reason: str) -> None:
        console.write(area.top + 5, area.left + 1, reason.center(area.width - 2), Style(RED, GREY))

    popup.window(console, area, WINDOW, sitting.say(text.TYPE_A_HAND))
    console.centre(area.top + 2, sitting.say(text.HAND_EXAMPLE), WINDOW, area)
    centre_keys(console, area.top + 7, sitting.say(text.SUIT_LEGEND), WINDOW, area)
    place = (area.top + 4, area.left + 17)
    while (
        editor.run(console, place, Style(WHITE), lambda _: complain(sitting.say(text.NO_ROOM)))
        == keys.ENTER
    ):
        try:
            hand = parse_hand(editor.text)
        except text.Complaint as complaint:
            complain(sitting.explain(complaint))
        else:
            show_holds(sitting, hand)
            return


def review_mistakes(sitting: Sitting) -> None:
    mistakes = sitting.game.mistakes[::-1]
    if not mistakes:
        sitting.news = [(text.NO_MISTAKES,)]
        return
    held = sitting.say(text.YOU_HELD)
    lines = [
        f" {sitting.spell(hand):20} {held}: {sitting.spell(hand, hold)}"
        for hand, hold, _ in mistakes
    ]
    area = Area.centred(min(len(lines), 14) + 5, 60)
    menu = BarMenu(
        Area(area.top + 2, area.left + 2, area.height - 5, 56), lines, WINDOW, Style(WHITE, BLUE)
    )
    while True:
        with sitting.console.overlay():
            popup.window(sitting.console, area, WINDOW, sitting.say(text.MISTAKES))
            centre_keys(sitting.console, area.bottom - 1, sitting.say(text.LIST_KEYS), WINDOW, area)
            picked = menu.choose(sitting.console, ends=[keys.ESCAPE])
            if isinstance(picked, str):
                return
            _replay(sitting, mistakes[picked])


def _replay(sitting: Sitting, mistake: Mistake) -> None:
    back = [Button(keys.ESCAPE, "Esc", (text.BACK,))]
    check = [Button(keys.ENTER, text.RETURN, (text.CHECK,))]
    scene = Scene(
        mistake.hand, [(text.TRY_AGAIN,)], [check, back], mistake.hand, choosing=True, marks=0
    )
    scene.hand_number = sitting.game.hands
    key: str | None = None
    while key != keys.ENTER:
        drawing.draw(sitting, scene)
        key = sitting.console.key()
        if key == keys.ESCAPE:
            return
        scene.hold ^= CARD_KEYS.get(key, 0)
    scene.prompt, scene.buttons = [(text.RIGHT,)], [back]
    if is_mistake(sitting, mistake.hand, scene.hold):
        scene.prompt, scene.marks = [(text.NOT_YET,)], sitting.rank(mistake.hand)[0].mask
        scene.lesson = mistake._replace(hold=scene.hold)
    drawing.draw(sitting, scene)
    sitting.console.key()
