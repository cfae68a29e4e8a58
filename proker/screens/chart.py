"""The chart, on the screen and on paper."""

from textwrap import wrap

from proker.chart import USUAL_LINES
from proker.chart import sheet as printed
from proker.chart.chart import Chart
from proker.saving import saves
from proker.screens import drills
from proker.screens.sitting import Sitting
from proker.screens.windows import HEADING, PAPER, SHEET, pick, progress, sheet
from proker.words import chart as words
from proker.words.saving import SAVED
from shared.errors import FileProblem
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, DARK_GREY, YELLOW, Style
from shared.widgets.bar_menu import BarMenu

_LENGTHS = (USUAL_LINES, 30, 20, 16, 12)
_LIST = Area(SHEET.top + 2, 3, 16, 76)
_WORDS_WIDTH = 51


def _chart(sitting: Sitting) -> Chart | None:
    tutor, console = sitting.tutors.of(sitting.game.table), sitting.console
    with console.overlay():
        while not tutor.chart:
            progress(sitting, words.CHART, tutor.step())
            if console.key_within(0) == keys.ESCAPE:
                break
    return tutor.chart


def show_chart(sitting: Sitting) -> None:
    while chart := _chart(sitting):
        if not _browse(sitting, chart):
            return


def _browse(sitting: Sitting, chart: Chart) -> bool:
    """True if another length is wanted."""
    console, french = sitting.console, sitting.french
    lines = [chart.words(row)[french] for row in range(len(chart.lines))]
    cut = [it if len(it) <= _WORDS_WIDTH else f"{it[: _WORDS_WIDTH - 3]}..." for it in lines]
    menu = BarMenu(
        _LIST, [f"{n:2}. {it}" for n, it in enumerate(cut, 1)], PAPER, Style(BLACK, YELLOW)
    )
    note = ""
    while True:
        sheet(sitting, f"{sitting.say(words.CHART)}: {chart.table.name}", words.CHART_KEYS)
        console.centre(SHEET.top + 1, printed.worth(chart, french), HEADING, SHEET)
        menu.draw(console)
        menu.mark_more(console, SHEET.right, PAPER)
        for row, index in enumerate(menu._visible(), _LIST.top):
            _draw_example(sitting, row, chart, index, index == menu.index)
        in_full = lines[menu.index] * (lines[menu.index] != cut[menu.index])
        console.write_lines(_LIST.bottom + 1, 3, wrap(note or in_full, 76)[:2], PAPER)
        key, note = keys.command(console.key()), ""
        if key == keys.ESCAPE:
            return False
        if key == "?":
            sitting.tell(printed.legend(chart, french), words.CHART)
        elif key == "P":
            note = _print(sitting, chart)
        elif key == "L":
            lengths = [sitting.say(words.AT_MOST_LINES, count) for count in _LENGTHS]
            if (picked := pick(sitting, words.CHART, lengths)) is not None:
                sitting.tutors.most_lines = _LENGTHS[picked]
                return True
        elif menu.press(key) and key == keys.ENTER:
            with console.overlay():
                note = " ".join(
                    sitting.say(*it) for it in drills.drill_line(sitting, chart, menu.index)
                )


def _draw_example(sitting: Sitting, row: int, chart: Chart, index: int, is_lit: bool) -> None:
    (held, rest), column = printed.example(chart, index), _LIST.right - 19
    paper = YELLOW if is_lit else PAPER.bg
    for card in held:
        column = sitting.console.write(row, column, f"{card.label} ", Style(card.ink, paper))
    others = " ".join(card.label for card in rest)
    sitting.console.write(row, column, f"({others})" * bool(rest), Style(DARK_GREY, paper))


def _print(sitting: Sitting, chart: Chart) -> str:
    from shared.printing.pdf import render

    try:
        name = f"Chart-{chart.table.variant.name}.pdf"
        path = files.unused(saves.data_file(sitting.folder, name))
        files.save(path, render([printed.page(chart, sitting.french, 100)]))
    except FileProblem as trouble:
        return sitting.explain(trouble)
    return sitting.say(SAVED, f"{saves.DATA_FOLDER}/{path.name}")
