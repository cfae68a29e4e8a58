import pytest

from tests.proker.screens.watching import said

ITEMS = ("Restart a Game", "Change Prefs", "Analyze a Hand", "Choose a Game", "Type in a Machine")
PROJECT, PREFERENCES, TRAINER, STUDY, CASINO = ([item] for item in ITEMS)


def pulled_down(console):
    return [item for item in ITEMS if item in console.text()]


def test_the_arrows_go_round_the_first_three_menus_and_lead_out_of_the_others(play):
    steps = [
        ("<Escape>", PROJECT),
        *(("<Right>", menu) for menu in (PREFERENCES, TRAINER, PROJECT)),
        *(("<Left>", menu) for menu in (TRAINER, PREFERENCES, PROJECT)),
        ("<Escape>$<Left>", STUDY),
        ("<Left>", TRAINER),
        ("<Escape>z<Right>", PROJECT),
        ("<Escape>$<Right>", PROJECT),
    ]

    def keys(console):
        for step, _ in steps:
            yield step
            seen.append((step, pulled_down(console)))

    seen = []
    play("proker", keys)
    assert seen == steps


@pytest.mark.parametrize(
    ("keys", "words", "opens"),
    [("zd", "The costliest", True), ("$*", "Grade against", True), ("nd", "The costliest", False)],
)
def test_the_keys_of_study_and_casino_work_in_them_but_not_in_the_first_three(
    play, keys, words, opens
):
    assert (words in play("proker", keys).text) == opens


def test_a_stray_key_is_answered_but_not_a_stray_click_or_a_menu_that_is_closed(play):
    assert said(play("proker", "g")).startswith("That key does nothing now.")
    assert not play("proker", "<Click:24,2>j<Escape>").showed("does nothing")


def test_esc_opens_the_menus_while_cards_are_chosen(play):
    assert "Restart a Game" in play("proker", "<Enter><Escape>").text
