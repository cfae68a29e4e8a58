"""The window's picture of the player's money. It lies as the text form does."""

from shared.art.svg import outlined, placed

_BAR = (
    '<path d="M0 0L5-11H47L52 0Z" fill="#eab020"/><path d="M5-11L10-15H42L47-11Z" fill="#fff0a0"/>'
    '<path d="M14-7.5H38L39-3.5H13Z" fill="#c98e10" stroke="none"/>'
    '<path d="M7-9L4.5-3" stroke="#fff6c8" stroke-width="1.5"/>'
)
_METALS = {100: ("#e8ae1c", "#ffe680"), 10: ("#9aa0ac", "#f0f2f6"), 1: ("#a5552a", "#e8935c")}


def gold(
    width: int, height: int, bars: tuple[tuple[int, int], ...], stacks: tuple[tuple[int, int], ...]
) -> str:
    """Bars by their place along and their layer; stacks by their coin's value and their height."""
    heap = "".join(placed(_BAR, 54 * along + 27 * layer, -14.5 * layer) for along, layer in bars)
    x = 54 * max((along + 1 for along, _ in bars), default=0) + 14
    for value, count in stacks:
        edge, face = _METALS[value]
        coin = (
            f'<path d="M-11-9V-4.5C-11 1 11 1 11-4.5V-9Z" fill="{edge}"/>'
            f'<ellipse cy="-9" rx="11" ry="4.2" fill="{face}"/>'
            f'<ellipse cy="-9" rx="6.5" ry="2.2" fill="none" stroke="{edge}"/>'
        )
        heap += "".join(placed(coin, x + (up * 2 % 3 - 1) * 0.6, -5.5 * up) for up in range(count))
        x += 24
    return placed(outlined(heap, 0.7), 1, height - 2, min(height / 48, width / 400))
