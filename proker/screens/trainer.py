"""The trainer's windows: ranked holds, a typed hand, and mistakes to replay."""

from collections.abc import Sequence

from proker.poker.game import Mistake, Money
from proker.poker.parsing import parse_hand
from proker.screens import coach, drawing
from proker.screens.scene import CARD_KEYS, Button, Scene
from proker.screens.sitting import WINDOW, Sitting
from proker.solver.one_hand import shortfall, solve
from proker.words import coach as words
from proker.words import figures
from proker.words.menus import ALL_HOLDS, MISTAKES, TYPE_A_HAND
from proker.words.phrase import Complaint, Words
from proker.words.play import DOLLARS, RETURN
from proker.words.windows import BACK, CHECK, NO_ROOM, TITLED
from shared.cards import SUIT_GLYPHS, Card
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, RED, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys
from shared.widgets.line_editor import LineEditor

_SUIT_SIGNS = frozenset(SUIT_GLYPHS)


def show_holds(sitting: Sitting, cards: Sequence[Card], yours: int | None = None) -> None:
    console, area, paper = sitting.console, Area(2, 1, 22, 80), Style(BLACK, WHITE)
    french = sitting.french
    holds = sitting.rank(cards)
    with console.overlay():
        console.box(area, paper, title=sitting.say(TITLED, ALL_HOLDS, sitting.spell(cards)))
        terms = f"{sitting.game.table.name}, {sitting.terms}"
        console.centre(area.bottom, f" {terms[:74]} ", paper, area)
        why = popup.wrap(coach.line_that_applies(sitting, cards), 76)[:2]
        for row, line in enumerate(why, area.top + 1):
            console.centre(row, line, paper, area)
        heading = area.top + 1 + len(why)
        for left in (4, 43):
            console.write(heading, left, sitting.say(words.HOLDS_HEADING), Style(BLUE, WHITE))
        for place, hold in enumerate(holds):
            row, left = heading + 1 + place % 16, 3 + 39 * (place // 16)
            is_best = not shortfall(hold, holds[0], sitting.preferences.for_chance)
            style = Style(BLACK, YELLOW) if is_best else paper
            worth = figures.decimal(hold.expected, 4, french)[:8]
            chance = sitting.percent(hold.chance, 1)
            mark = "►" if hold.mask == yours else " "
            console.write(row, left, f"{mark}{place + 1:2}{worth:>25}{chance:>7} ", style)
            for index, card in enumerate(cards):
                label = f"{card.label:>3}" if hold.mask >> index & 1 else "  ·"
                console.write(row, left + 4 + 3 * index, label, style._replace(fg=card.ink))
        console.centre(area.bottom - 1, sitting.say(words.HOLDS_FOOT), Style(BLUE, WHITE), area)
        console.key()


def analyze_typed_hand(sitting: Sitting) -> None:
    console, area, editor = sitting.console, Area.centred(9, 58), LineEditor(24)
    editor.alphabet = editor.alphabet | _SUIT_SIGNS

    def complain(reason: str) -> None:
        console.write(area.top + 5, area.left + 1, reason.center(area.width - 2), Style(RED, GREY))

    popup.window(console, area, WINDOW, sitting.say(TYPE_A_HAND))
    console.centre(area.top + 2, sitting.say(words.HAND_EXAMPLE), WINDOW, area)
    centre_keys(console, area.top + 7, sitting.say(words.SUIT_LEGEND), WINDOW, area)
    place = (area.top + 4, area.left + 17)
    while (
        editor.run(
            console,
            place,
            Style(WHITE),
            lambda _: complain(sitting.say(NO_ROOM)),
            intercept=lambda key: key in ("\ufe0e", "\ufe0f"),  # they make a suit an emoji
        )
        == keys.ENTER
    ):
        try:
            hand = parse_hand(editor.text, sitting.game.table.variant)
        except Complaint as complaint:
            complain(sitting.explain(complaint))
        else:
            show_holds(sitting, hand)
            return


def review_mistakes(sitting: Sitting) -> None:
    mistakes = sitting.game.mistakes[::-1]
    if not mistakes:
        sitting.news = [(words.NO_MISTAKES,)]
        return
    held = sitting.say(words.YOU_HELD)
    lines = [
        f" {sitting.spell(it.hand):20} {held}: {sitting.spell(it.hand, it.hold):20}"
        + _cost(sitting, it).rjust(27 - len(held))
        for it in mistakes
    ]
    console, area = sitting.console, Area.centred(min(len(lines), 14) + 5, 76)
    menu = BarMenu(
        Area(area.top + 2, area.left + 2, area.height - 5, 72), lines, WINDOW, Style(WHITE, BLUE)
    )
    while True:
        with console.overlay():
            popup.window(console, area, WINDOW, sitting.say(MISTAKES))
            centre_keys(console, area.bottom - 1, sitting.say(words.LIST_KEYS), WINDOW, area)
            console.write(area.top + 1, area.left + 3, f"{menu.index + 1}/{len(lines)}", WINDOW)
            console.write(area.top + 1, area.right - 6, sitting.say(words.COSTS), WINDOW)
            menu.draw(console)
            menu.mark_more(console, area.right - 1, WINDOW)
            key = console.key()
            if key == keys.ESCAPE or keys.clicked_at(key):
                return
            if menu.press(key):
                hand, _, bet = mistakes[menu.index]
                if ask(sitting, hand, bet, (words.TRY_AGAIN,)) is not None:
                    console.key()


def _cost(sitting: Sitting, mistake: Mistake) -> str:
    holds = solve(mistake.hand, sitting.game.table)
    lost = max(hold.expected for hold in holds) - holds[mistake.hold].expected
    cost = figures.decimal(lost * mistake.bet, 2, sitting.french)
    return sitting.say(DOLLARS, cost)


def ask(
    sitting: Sitting,
    hand: tuple[Card, ...],
    bet: Money,
    prompt: Words,
    onward: Button | None = None,
) -> bool | None:
    """Whether the player finds a best hold; None if they leave. The verdict is left drawn."""
    back = [Button(keys.ESCAPE, "Esc", (BACK,))]
    check = [Button(keys.ENTER, RETURN, (CHECK,))]
    scene = Scene(hand, [prompt], [check, back], hand, choosing=True, marks=0, is_practice=True)
    scene.hand_number = sitting.game.hands
    key: str | None = None
    while key != keys.ENTER:
        drawing.draw(sitting, scene)
        key = sitting.console.key()
        if key == keys.ESCAPE:
            return None
        scene.hold ^= CARD_KEYS.get(key, 0)
    coach.await_standard(sitting)
    judged = coach.judge(sitting, hand, scene.hold, bet)
    scene.buttons = [[onward], back] if onward else [back]
    if judged.is_mistake:
        scene.prompt, scene.marks = [(words.NOT_YET,)], judged.standard.mask
        scene.lesson = Mistake(hand, scene.hold, bet)
    else:
        is_best = judged.held.score == sitting.rank(hand)[0].score
        scene.prompt = [(words.RIGHT if is_best else words.PRAISE,)]
        scene.praise()
    drawing.draw(sitting, scene)
    return not judged.is_mistake
