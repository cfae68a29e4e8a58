"""One practice hand: asks for a hold, and gives the verdict."""

from proker.poker.game import Mistake, Money
from proker.screens.app import App
from proker.screens.table import coach, drawing
from proker.screens.table.scene import CARD_KEYS, Button, Scene
from proker.words import coach as words
from proker.words.dialogs import BACK, CHECK
from proker.words.phrase import Words
from proker.words.play import RETURN
from shared.cards import Card
from shared.screen import keys


def ask(
    app: App,
    hand: tuple[Card, ...],
    bet: Money,
    prompt: Words,
    onward: Button | None = None,
) -> bool | None:
    """Whether the player finds a best hold; None if they leave. The verdict is left drawn."""
    back = [Button(keys.ESCAPE, "Esc", (BACK,))]
    check = [Button(keys.ENTER, RETURN, (CHECK,))]
    scene = Scene(hand, [prompt], [check, back], hand, choosing=True, marks=0, is_practice=True)
    scene.hand_number = app.game.hands
    key: str | None = None
    while key != keys.ENTER:
        drawing.draw(app, scene)
        key = app.console.key()
        if key == keys.ESCAPE:
            return None
        scene.hold ^= CARD_KEYS.get(key, 0)
    coach.await_standard(app)
    judged = coach.judge(app, hand, scene.hold, bet)
    scene.buttons = [[onward], back] if onward else [back]
    if judged.is_mistake:
        scene.prompt, scene.marks = [(words.NOT_YET,)], judged.standard.mask
        scene.lesson = Mistake(hand, scene.hold, bet)
    else:
        is_best = judged.held.score == app.rank(hand)[0].score
        scene.prompt = [(words.RIGHT if is_best else words.PRAISE,)]
        scene.is_praised = True
    drawing.draw(app, scene)
    return not judged.is_mistake
