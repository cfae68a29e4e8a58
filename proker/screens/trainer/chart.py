"""The chart on the screen."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from proker.chart import USUAL_LINES
from proker.chart import sheet as printed
from proker.chart.chart import Chart
from proker.chart.playing import MeterRanges, meter_ranges
from proker.saving import saves
from proker.screens.app import App
from proker.screens.trainer import drills
from proker.screens.trainer.options import set_training
from proker.screens.widgets.dialogs import HEADING, PAGE, PAPER, SHEET, pick, read, sheet
from proker.screens.widgets.waiting import wait_for, wait_for_chart
from proker.study.judging import CHART_LENGTHS
from proker.words import chart as words
from proker.words.casino import METERS_KEY
from proker.words.dialogs import TITLED
from proker.words.saving import SAVED
from proker.work import Work
from shared.errors import FileProblem
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, DARK_GREY, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.key_bar import centre_keys

_LIST = Area(SHEET.top + 3, 3, 16, 76)
_WORDS_WIDTH, _EXAMPLES = 49, _LIST.left + 55
_BAND, _LIT = Style(WHITE, BLUE), Style(BLACK, YELLOW)


class _Row(NamedTuple):
    line: int  # of the chart. A heading goes with the line below it.
    text: str
    is_heading: bool = False
    has_example: bool = False
    is_note: bool = False


class _Lines:
    """The chart's lines under their headings, each on as many rows as it needs."""

    def __init__(self, chart: Chart, french: bool) -> None:
        self._chart, self._french, self._rows = chart, french, list[_Row]()
        self.chosen = self._first = 0
        for line in range(len(chart.lines)):
            for said, is_heading in printed.notes_before(chart, line):
                # What ends a section goes with its last line, and the rest with the next one.
                ends = not is_heading and not self._rows[-1].is_heading
                self._rows.append(_Row(line - ends, said[french], is_heading, is_note=True))
            first, *more = printed.line_rows(chart, line, french, _WORDS_WIDTH)
            self._rows.append(_Row(line, f"{line + 1:2}. {first}", has_example=True))
            self._rows += [_Row(line, f"    {it}") for it in more]

    def _shown(self) -> Sequence[_Row]:
        """The rows that fit: whole lines only, among them the chosen one."""
        rows = self._rows
        own = [at for at, row in enumerate(rows) if row.line == self.chosen]
        self._first = max(min(self._first, own[0]), own[-1] + 1 - _LIST.height)
        while self._first and rows[self._first - 1].line == rows[self._first].line:
            self._first += 1
        end = self._first + _LIST.height
        return [
            it for it in rows[self._first : end] if end >= len(rows) or it.line < rows[end].line
        ]

    def draw(self, app: App) -> None:
        console, shown, chart = app.console, self._shown(), self._chart
        above = chart.section(shown[0].line) if not shown[0].is_heading else None
        title = app.say(words.CONTINUED, above) if above else app.say(words.HOLD)
        console.write(_LIST.top - 1, _LIST.left + 4, title, HEADING)
        console.write(_LIST.top - 1, _EXAMPLES, app.say(words.EXAMPLE), HEADING)
        for top, (line, text, is_heading, has_example, is_note) in enumerate(shown, _LIST.top):
            style = _LIT if line == self.chosen else PAPER
            if is_note:
                style, text = _BAND if is_heading else HEADING, f"    {text}"
            console.write(top, _LIST.left, text.ljust(_LIST.width), style)
            if has_example:
                self._draw_example(app, top, line, style.bg)
            if not is_note:
                key = keys.ENTER if line == self.chosen else keys.answer(line)
                console.button(_LIST._replace(top=top, height=1), key)
        for top, arrow, goes_on, key in (
            (_LIST.top, "▲", self._first, keys.PAGE_UP),
            (_LIST.bottom, "▼", shown[-1] is not self._rows[-1], keys.PAGE_DOWN),
        ):
            if goes_on:
                console.write(top, SHEET.right, arrow, PAPER)
                console.button(Area(top, SHEET.right, 1, 1), key)
        place = next(at for at, it in enumerate(shown) if it.has_example and it.line == self.chosen)
        console.focus = _LIST.top + place, _LIST.left

    def _draw_example(self, app: App, top: int, line: int, paper: int) -> None:
        (held, rest), column = printed.example(self._chart, line), _EXAMPLES
        for card in held:
            column = app.console.write(top, column, f"{card.label} ", Style(card.ink, paper))
        others = " ".join(card.label for card in rest)
        app.console.write(top, column, f"({others})" if rest else "", Style(DARK_GREY, paper))

    @property
    def wheel(self) -> tuple[str, str]:
        has_more = self.chosen < self._rows[-1].line
        return keys.UP if self.chosen else "", keys.DOWN if has_more else ""

    def press(self, key: str) -> None:
        last, shown = self._rows[-1].line, self._shown()
        if key in (keys.UP, keys.DOWN):
            self.chosen = (self.chosen + keys.STEPS[key][0]) % (last + 1)
        elif key in (keys.HOME, keys.END):
            self.chosen = last if key == keys.END else 0
        elif key == keys.PAGE_DOWN:
            self.chosen = min(shown[-1].line + 1, last)
            self._first = min(self._first + len(shown), max(0, len(self._rows) - _LIST.height))
        elif key == keys.PAGE_UP:
            above = self._first - _LIST.height - 1  # the last row that is too far up to show
            self.chosen = self._rows[above].line + 1 if above >= 0 else 0
        elif (clicked := keys.answered(key) or "").isdecimal():
            self.chosen = min(int(clicked), last)


def show_chart(app: App) -> None:
    chart = wait_for_chart(app)
    while chart and (length := _browse(app, chart)):
        app.tutors.most_lines = length
        if other := wait_for_chart(app):
            chart = other
            set_training(app, app.training._replace(chart_lines=length))
        app.tutors.most_lines = app.training.chart_lines  # after Esc, as it was


def _browse(app: App, chart: Chart) -> int | None:
    """Show the chart until Esc, or until another length is chosen, which is returned."""
    console, french = app.console, app.french
    lines, note, machine = _Lines(chart, french), "", app.game.machine
    ranges = Work(meter_ranges(chart, machine)) if machine and machine.meters else None
    title, length = app.say(TITLED, words.CHART, chart.table.name), app.training.chart_lines
    if length != USUAL_LINES:
        title += f" ({app.say(words.AT_MOST_LINES, length).lower()})"
    while True:
        sheet(app, title, words.CHART_KEYS, app.terms)
        console.centre(SHEET.top + 1, printed.worth(chart, french)[:78], HEADING, SHEET)
        console.centre(_LIST.bottom + 1, note[:78], PAPER, SHEET)
        if ranges and not note:
            centre_keys(console, _LIST.bottom + 1, app.say(METERS_KEY), HEADING, SHEET)
        lines.draw(app)
        with console.scrolling(*lines.wheel):
            key, note = keys.command(console.key()), ""
        if key == keys.ESCAPE:
            return None
        if key == "?":
            read(
                app,
                app.say(words.LEGEND),
                list(printed.legend_lines(chart, french, PAGE.width)),
            )
        elif key == "E":
            said = printed.exception_lines(chart, french, PAGE.width, with_signs=True)
            read(app, app.say(words.EXCEPTIONS), list(said))
        elif key == "P":
            found = wait_for(app, words.CHART, ranges) if ranges else None
            note = _print(app, chart, found) if found or not ranges else ""
        elif key == "M" and ranges:
            if found := wait_for(app, words.CHART, ranges):
                text = "\n".join(printed.meter_lines(french, machine, found))
                read(app, app.say(words.CHART), popup.wrap(text, PAGE.width), app.terms)
        elif key == "L":
            lengths = [app.say(words.AT_MOST_LINES, count) for count in CHART_LENGTHS]
            if (picked := pick(app, words.CHART, lengths)) is not None:
                return CHART_LENGTHS[picked]
        elif key == keys.ENTER:
            with console.overlay():
                told = drills.drill_line(app, chart, lines.chosen)
            note = " ".join(app.say(*it) for it in told)
        else:
            lines.press(key)


def _print(app: App, chart: Chart, ranges: MeterRanges | None) -> str:
    """Save the chart as a pocket card, and return what to tell the player."""
    from proker.chart.pocket_card import pocket_card

    try:
        title = app.game.machine.name if app.game.machine else chart.table.name
        name = "-".join(["Chart", *re.findall(r"\w+", title)]) + ".pdf"
        path = files.unused(saves.data_file(app.folder, name))
        with files.reporting(saves.DATA_FOLDER, "made"):
            path.parent.mkdir(exist_ok=True)
        files.save(path, pocket_card(chart, app.french, app.game.machine, ranges))
    except FileProblem as trouble:
        return app.explain(trouble)
    return app.say(SAVED, f"{saves.DATA_FOLDER}/{path.name}")
