import pytest

from tests.lpoker.screens.tables import notice


@pytest.mark.parametrize(("seed", "shown"), [(12345678, "12345678"), (123456789, "given")])
def test_the_seed_is_shown_if_it_fits(play, seed, shown):
    assert notice(play("lpoker", "", seed=seed)).endswith(f"Seed {shown}")


def test_a_message_that_needs_a_game_has_the_keys_under_it_and_not_old_news(play):
    screen = play("lpoker", "b1<Enter>1<Enter>y<Escape>a<Wait*0>", patience=0)
    assert "Please BEGIN" in screen.text and notice(screen).startswith("F1/? Help")
