"""Long work on the screen, which shows how far it has come and can be stopped."""

from collections.abc import Callable

from pasgames.kit.ui import UI


class Stopped(Exception):
    """The player stopped the work with a key."""


def show_or_stop(ui: UI, message: str) -> None:
    """Says how far the work has come. Raises Stopped if a key was pressed."""
    ui.say(message)
    if ui.console.key_within(0):
        raise Stopped


def until_left(ui: UI, doing: str) -> Callable[[float], None]:
    """Shows the share that is done, of work without which there is no game. Esc leaves."""

    def show(share: float) -> None:
        ui.say(f"{doing}: {share:.0%}")
        ui.prompt("One moment.")
        ui.console.key_within(0)

    return show
