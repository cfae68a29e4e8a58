"""What the screens once offered, and now do in other ways."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import compress

from proker.screens.coach import judge
from proker.screens.scene import CARDS, GADGETS, MENUS, Scene, placed
from proker.screens.sitting import Sitting
from proker.solver.one_hand import Hold
from proker.words import figures
from proker.words.coach import COST, COST_IN_CHANCE
from shared.cards import Card


def key_for_click(scene: Scene, row: int, column: int) -> str | None:
    targets = [(item.area, item.function_key) for item in GADGETS]
    targets += [(menu.area, menu.function_key) for menu in MENUS]
    targets += [(area, str(number)) for number, area in enumerate(CARDS, 1)]
    targets += [(area, button.key) for area, button in placed(scene.buttons)]
    return next((key for area, key in targets if area.contains(row, column)), None)


def verdict(sitting: Sitting, hold: Hold, best: Hold, bet: int) -> str:
    """What a worse hold cost."""
    if sitting.preferences.for_chance:
        lost = sum(
            Fraction(sign * sum(compress(it.counts, sitting.game.table.pays)), it.draws)
            for sign, it in ((1, best), (-1, hold))
        )
        return sitting.say(COST_IN_CHANCE, sitting.percent(Fraction(lost), 3))
    return sitting.say(COST, figures.cost((best.expected - hold.expected) * bet))


def is_mistake(sitting: Sitting, cards: Sequence[Card], mask: int) -> bool:
    return judge(sitting, cards, mask, sitting.game.stake).is_mistake
