"""The window's picture of the player's money, laid out as in the terminal."""

from proker.screens.table import riches
from shared.art.svg import nothing, outlined, placed
from shared.console import Console
from shared.screen.cells import Area, Art

_BAR = (
    '<path d="M0 0L5-11H47L52 0Z" fill="#eab020"/><path d="M5-11L10-15H42L47-11Z" fill="#fff0a0"/>'
    '<path d="M14-7.5H38L39-3.5H13Z" fill="#c98e10" stroke="none"/>'
    '<path d="M7-9L4.5-3" stroke="#fff6c8" stroke-width="1.5"/>'
)
_METALS = {100: ("#e8ae1c", "#ffe680"), 10: ("#9aa0ac", "#f0f2f6"), 1: ("#a5552a", "#e8935c")}


def cover_with_gold(console: Console, area: Area, money: int) -> None:
    """Draw the money as several small pictures, so that a change seldom needs a new one."""
    bars, stacks = riches.laid_out(money)
    left = area.left + riches.width_of(bars)
    if bars:
        console.cover(Art(area._replace(width=left - area.left), bullion, (bars,)))
    for stack in stacks:
        console.cover(Art(area._replace(left=left, width=riches.STACK_STEP), coins, stack))
        left += riches.STACK_STEP
    if left <= area.right:
        console.cover(Art(area._replace(left=left, width=area.right + 1 - left), nothing))


def bullion(width: int, height: int, bars: tuple[tuple[int, int], ...]) -> str:
    """A heap of bars as SVG. Each bar is given by its place along and its layer."""
    heap = "".join(placed(_BAR, 54 * along + 27 * layer, -14.5 * layer) for along, layer in bars)
    across = 54 * (max(along for along, _ in bars) + 1)
    return placed(outlined(heap, 0.7), 1, height - 2, min(height / 48, width / across))


def coins(width: int, height: int, value: int, count: int) -> str:
    edge, face = _METALS[value]
    coin = (
        f'<path d="M-11-9V-4.5C-11 1 11 1 11-4.5V-9Z" fill="{edge}"/>'
        f'<ellipse cy="-9" rx="11" ry="4.2" fill="{face}"/>'
        f'<ellipse cy="-9" rx="6.5" ry="2.2" fill="none" stroke="{edge}"/>'
    )
    stack = "".join(placed(coin, (up * 2 % 3 - 1) * 0.6, -5.5 * up) for up in range(count))
    return placed(outlined(stack, 0.7), width / 2, height - 2, min(height / 48, width / 24))
