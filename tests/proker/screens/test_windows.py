import pytest

from proker.screens.scaled_plot import round_step
from proker.screens.windows import pick, plot, progress, sheet
from proker.words.phrase import Phrase
from shared.screen.cells import Area
from shared.screen.colours import WHITE

TITLE = Phrase("Title", "Titre")


def test_a_list_starts_on_the_present_choice_and_is_as_wide_as_its_longest_line(alone):
    def show(sitting):
        return pick(sitting, TITLE, ["short", "x" * 50], first=1)

    assert f"║  {'x' * 50}  ║" in alone(show).text
    assert alone(show, "<Enter>").result == 1


def test_a_sheet_leaves_no_button_of_the_table_around_it(alone):
    def show(sitting):
        sitting.console.button(Area(1, 1, 1, 80), "J")
        sheet(sitting, "", TITLE)

    assert alone(show).screen.key_at(1, 5) is None


@pytest.mark.parametrize(("share", "bar"), [(0.25, "█" * 13 + "░" * 39), (1, "█" * 52)])
def test_the_bar_of_progress_fills_its_window(alone, share, bar):
    shown = alone(lambda sitting: progress(sitting, TITLE, share))
    assert [shown.line(row).strip() for row in range(9, 16)] == [
        f"╔{' Title ':═^54}╗",
        f"║{'':54}║",
        f"║ {bar} ║",
        f"║{'':54}║",
        f"║{'Working it out ... Esc gives up.':^54}║",
        f"║{'':54}║",
        f"╚{'':═^54}╝",
    ]


@pytest.mark.parametrize(("count", "lit"), [(1, "###   "), (2, "## ## "), (3, "######")])
def test_bars_share_the_width_with_gaps_where_there_is_room(alone, count, lit):
    shown = alone(lambda sitting: plot(sitting.console, Area(1, 1, 1, 6), [(1, WHITE)] * count))
    assert "".join(" #"[shown.style(1, it).bg == WHITE] for it in range(1, 7)) == lit


def test_a_scale_goes_up_in_round_steps():
    steps = sorted({round_step(it) for it in range(151)})
    assert steps == [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 50, 60, 80, 100, 150]
