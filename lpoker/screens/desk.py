"""What every screen is handed."""

from lpoker.screens.open_files import OpenFiles
from lpoker.screens.view import View
from lpoker.store import Store
from shared.runner.program import Context


class Desk:
    """A screen draws through `view`, and loads and saves through `files`."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.console, self.options, self.chance = context.console, context.options, context.chance
        self.folder, self.seed = context.folder, context.state.seed
        self.view = View(context.console)
        self.files = OpenFiles(Store(context.folder, self.options.encoding), self.view)
        self.typed_ahead = ""  # a key that one screen has read, and that is meant for the next

    def key(self) -> str:
        key, self.typed_ahead = self.typed_ahead, ""
        return key or self.console.key()
