"""A list with a bar that the arrows move."""

from collections.abc import Collection, Mapping, Sequence

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, GREY, Style

BAR = Style(BLACK, GREY)


class BarMenu:
    """Scrolls if there are more items than rows. Disabled items are dimmed, but can be picked,
    so that the caller can say why they are not available."""

    def __init__(
        self,
        area: Area,
        items: Sequence[str],
        style: Style,
        bar: Style = BAR,
        dimmed: Mapping[int, Style] | None = None,
    ) -> None:
        self.area, self.items, self.index = area, items, 0
        self._style, self._bar, self._dimmed = style, bar, dimmed or {}
        self._first = 0

    def draw(self, console: Console) -> None:
        top, left, height, width = self.area
        self._first = max(min(self._first, self.index), self.index - height + 1)
        for row, index in enumerate(self._visible(), top):
            style = self._bar if index == self.index else self._dimmed.get(index, self._style)
            console.write(row, left, self.items[index][:width].ljust(width), style)
            console.button(Area(row, left, 1, width), keys.answer(index))
        console.focus = top + self.index - self._first, left

    @property
    def wheel(self) -> tuple[str, str]:
        """The keys for `console.scrolling`. The wheel stops at the ends, where arrows go round."""
        return keys.wheel(self.index > 0, self.index < len(self.items) - 1)

    def _visible(self) -> range:
        return range(self._first, len(self.items))[: self.area.height]

    def mark_more(self, console: Console, column: int, style: Style) -> None:
        """Draws an arrow in this column at each end where the list goes on."""
        ends = (
            (self.area.top, "▲", self._first, keys.PAGE_UP),
            (self.area.bottom, "▼", self._visible().stop < len(self.items), keys.PAGE_DOWN),
        )
        for row, arrow, goes_on, key in ends:
            if goes_on:
                console.write(row, column, arrow, style)
                console.button(Area(row, column, 1, 1), key)

    def press(self, key: str) -> bool:
        """Move the bar. True if the key picks the item under it."""
        last = len(self.items) - 1
        if key in (keys.UP, keys.DOWN):
            self.index = (self.index + keys.STEPS[key][0]) % len(self.items)
        elif key in (keys.PAGE_UP, keys.PAGE_DOWN) and last >= self.area.height:
            step = self.area.height if key == keys.PAGE_DOWN else -self.area.height
            self.index = max(0, min(self.index + step, last))
        elif key in (keys.HOME, keys.END):
            self.index = last if key == keys.END else 0
        elif (picked := keys.answered(key)) is not None:
            self.index = int(picked)
            return True
        elif (place := keys.clicked_at(key)) and self.area.contains(*place):
            clicked = self._first + place[0] - self.area.top
            self.index = min(clicked, last)
            return clicked <= last
        return key == keys.ENTER

    def choose(
        self,
        console: Console,
        shortcuts: Sequence[str] = (),
        ends: Collection[str] = (),
        outside: str = keys.ESCAPE,
    ) -> int | str:
        """The index that was picked, or one of the ending keys. A click outside is `outside`.

        A list that scrolls has its arrows in the column to its right.
        """
        margin = self.area._replace(left=self.area.right + 1, width=1)
        while True:
            self.draw(console)
            if len(self.items) > self.area.height:
                console.fill(margin, self._style)
                self.mark_more(console, margin.left, self._style)
            with console.scrolling(*self.wheel):
                key = keys.command(console.key())
            if (place := keys.clicked_at(key)) and not self.area.contains(*place):
                key = outside
            if key in ends:
                return key
            if key in tuple(shortcuts):
                return shortcuts.index(key)
            if self.press(key):
                return self.index
