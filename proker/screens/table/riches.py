"""The player's money, as $500 bullion and stacks of coins."""

from functools import lru_cache

from shared.art.pixels import Canvas, Picture, picture

_BULLION = picture(".YYWY. oooooo")
_COIN_FACES = {100: picture("YY oo"), 10: picture("WW ww"), 1: picture("oo nn")}
BULLION_VALUE = 500
_LAYERS, _BASE = 3, 5
_BAR_STEP = len(_BULLION[0]) + 1
# The order in which bars are laid: each as high up as the bars before it can bear.
_PILE = [
    (along - layer, layer) for along in range(_BASE) for layer in range(min(along + 1, _LAYERS))
]
MOST_BARS = len(_PILE)
_STACK = 5
STACK_STEP = len(_COIN_FACES[1][0]) + 1


def laid_out(money: int) -> tuple[tuple[tuple[int, int], ...], tuple[tuple[int, int], ...]]:
    """Each bar's place, and each stack's coin and height."""
    bars, change = divmod(money, BULLION_VALUE)
    stacks = []
    for value in _COIN_FACES:
        coins, change = divmod(change, value)
        stacks += [(value, min(_STACK, coins - below)) for below in range(0, coins, _STACK)]
    return tuple(_PILE[:bars]), tuple(stacks)


def width_of(bars: tuple[tuple[int, int], ...]) -> int:
    return max((along + 1 for along, _ in bars), default=0) * _BAR_STEP


@lru_cache(8)
def heap(money: int, width: int) -> Picture:
    canvas, (bars, stacks) = Canvas(width, 2 * _LAYERS), laid_out(money)
    for along, layer in bars:
        x = along * _BAR_STEP + layer * _BAR_STEP // 2
        canvas.stamp(x, 2 * (_LAYERS - 1 - layer), _BULLION)
    x = width_of(bars)
    for value, height in stacks:
        edges = _COIN_FACES[value]
        for coin in range(height):
            canvas.stamp(x, canvas.height - height + coin, (edges[coin % 2],))
        x += STACK_STEP
    return canvas.picture()
