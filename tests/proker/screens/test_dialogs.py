from proker.screens.widgets.dialogs import pick, sheet
from proker.screens.widgets.scaled_plot import round_step
from proker.words.phrase import Phrase
from shared.screen.cells import Area

TITLE = Phrase("Title", "Titre")


def test_a_list_starts_on_the_present_choice_and_is_as_wide_as_its_longest_line(alone):
    def show(app):
        return pick(app, TITLE, ["short", "x" * 50], first=1)

    assert f"║  {'x' * 50}  ║" in alone(show).text
    assert alone(show, "<Enter>").result == 1


def test_a_sheet_leaves_no_button_of_the_table_around_it(alone):
    def show(app):
        app.console.button(Area(1, 1, 1, 80), "J")
        sheet(app, "", TITLE)

    assert alone(show).screen.key_at(1, 5) is None


def test_a_scale_goes_up_in_round_steps():
    steps = sorted({round_step(it) for it in range(151)})
    assert steps == [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 50, 60, 80, 100, 150]
