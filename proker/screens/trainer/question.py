"""One practice hand: asks for a hold, and gives the verdict."""

from proker.screens.app import App
from proker.screens.table import coach, drawing
from proker.screens.table.scene import CARD_KEYS, Button, Scene
from proker.study.judging import Judgement
from proker.words import coach as words
from proker.words.dialogs import BACK, CHECK
from proker.words.drills import NEXT
from proker.words.phrase import Words
from proker.words.play import RETURN
from shared.cards import Card
from shared.screen import keys


def ask(app: App, hand: tuple[Card, ...], prompt: Words) -> Judgement | None:
    """Ask for a hold with the odds hidden, and leave the verdict drawn. None after Esc."""
    back = [Button(keys.ESCAPE, "Esc", (BACK,))]
    check = [Button(keys.ENTER, RETURN, (CHECK,))]
    scene = Scene(hand, [prompt], [check, back], hand, choosing=True, marks=0, is_practice=True)
    scene.hand_number, scene.hides_odds = app.game.hands, True
    key: str | None = None
    while key != keys.ENTER:
        drawing.draw(app, scene)
        coach.prepare_chart(app)  # for the verdict's reason
        key = app.console.key()
        if key == keys.ESCAPE:
            return None
        scene.hold ^= CARD_KEYS.get(key, 0)
    coach.await_standard(app)
    judged = coach.judge(app, hand, scene.hold, app.game.stake)
    scene.buttons, scene.hides_odds = [[Button(keys.ENTER, RETURN, (NEXT,))], back], False
    if judged.is_mistake:
        scene.prompt, scene.marks, scene.is_faulted = [(words.NOT_YET,)], judged.standard.mask, True
    else:
        is_best = judged.held.score == app.rank(hand)[0].score
        scene.prompt, scene.is_praised = [(words.RIGHT if is_best else words.PRAISE,)], True
    drawing.draw(app, scene)
    if coach.prepare_chart(app):
        drawing.draw(app, scene)
    return judged
