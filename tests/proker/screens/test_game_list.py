import pytest

from proker.glass import load_glass
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.saving import machines, saves
from proker.saving.history import history_file
from proker.screens.casino.game_list import choose_table
from proker.solver.returns import expected_return
from tests.driver import clicking
from tests.proker.screens.watching import last_game, pad, said


def choose(app):
    return choose_table(app, PayTable(JACKS))


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("", "jacks"),
        ("ROYAL", "royal-aces"),
        ("bonus", "bonus"),
        ("double<Space>bonus", "double-bonus"),
        ("ddb", "double-double-bonus"),
        ("joker<Space>two", "joker-two-pair"),
        ("hotx<Backspace>", "white-hot-aces"),
        ("11/7", "triple-bonus"),
    ],
)
def test_a_game_is_found_by_part_of_its_name(alone, typed, game):
    assert alone(choose, f"{typed}<Enter><Enter>", patience=0).result == PayTable(GAMES[game])


def test_every_game_is_found_by_its_whole_name(alone):
    for game in GAMES.values():
        typed = game.full_title.replace(" ", "<Space>")
        assert alone(choose, f"{typed}<Enter><Enter>", patience=0).result.variant == game


def test_each_table_is_listed_with_its_return(alone):
    rows = [alone(choose, "<Enter>").said(row).split()[:2] for row in (5, 8)]
    assert rows == [["9/6", "99.54%"], ["8/5", "97.30%"]]


def test_a_game_and_its_table_are_chosen_by_mouse(play):
    played = play("proker", clicking(["Casino"], ["Choose a Game"], ["Double Bonus"], ["9/6/4"]))
    assert "Return 96.3754%" in said(played)


def test_a_name_that_fits_nothing_leads_to_defining_it(alone):
    assert "No game has that name" in alone(choose, "zzz<Enter>").text
    assert "Define a Game" in alone(choose, "zzz+", patience=0).text


def four(low, high, pay):
    return f"a<Enter>{low}<Down>{high}<Down*3>{pay}<Enter>"


ACES_AND_FACES = "z+" + "<Down*6>8<Down>5<Down*5>" + four("A", "A", 80) + four("J", "K", 40)


def test_a_game_is_defined_and_gets_everything(play, tmp_path):
    played = play("proker", f"{ACES_AND_FACES}oMine<Enter><Enter>12345<Enter>r", seed=3, patience=0)
    table = load_glass(saves.data_file(tmp_path, "Mine.glass")).table
    assert expected_return(table) == expected_return(PayTable(GAMES["aces-and-faces"]))
    assert "Your Mistakes: Mine" in played.text
    assert last_game(tmp_path).table == saves.load_config(tmp_path).rules.table == table
    assert history_file(tmp_path).read().mistakes[0].variant == table.variant
    play("proker", "+mine<Enter><Tab*2><Right><Enter>", patience=0)
    assert machines.load(tmp_path)[0].table == table


def test_a_game_is_defined_by_mouse_in_french(alone):
    def keys(console):
        steps = ["+ Définir"], ["Un joker"], ["Insérer"], ["Cinq pareilles"], ["Lot   "]
        yield from clicking(*steps)(console)
        yield from (pad(console, it) for it in "200")
        yield from clicking(["OK   "], ["Retirer"])(console)
        yield pad(console, "<Answer:9>")  # the pair
        yield from clicking(["OK]"])(console)
        yield from (pad(console, it) for it in ("X", "<Enter>"))

    table = alone(choose, keys, french=True, patience=0).result
    pays = dict(zip((it.line for it in table.variant.categories), table.pays, strict=True))
    assert (table.variant.title, table.variant.wild_cards, pays["five of a kind"]) == ("X", 1, 200)
    assert "pair J-A" not in pays


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (four("K", "3", 9), "from low to high"),
        ("a<Enter>9<Down*4>1<Enter>o", "would never be paid"),
        ("<Down><Right>a<Down*3><Enter><Up*2>99<Enter><Down><Left><Enter>", "needs wild cards"),
    ],
)
def test_what_a_glass_cannot_be_is_named(alone, keys, cause):
    assert cause in alone(choose, f"+{keys}", patience=0).text


def test_another_lowest_pair_takes_the_place_of_the_first(alone):
    table = alone(choose, "+a<Down><Enter>1<Enter>yoT<Enter>", patience=0).result
    assert [it.line for it in table.variant.categories][-2:] == ["two pair", "pair 10-A"]


def test_a_glass_file_that_cannot_be_read_is_refused_by_its_line(alone, tmp_path):
    saves.data_folder(tmp_path).mkdir()
    saves.data_file(tmp_path, "odd.glass").write_text("flush 6\nnonsense 3\n")
    assert "Line 2:" in alone(choose, "odd<Enter>").text


def test_only_the_start_of_a_word_finds_a_game(alone):
    assert "No game has that name" in alone(choose, "aces<Space>and<Space>e").text


@pytest.mark.parametrize(
    ("keys", "hand"),
    [("+<Down*4>r", "Straight flush"), ("faces+<Down*6>r", "Four jacks")],
)
def test_a_common_hand_that_is_left_out_is_asked_about(alone, keys, hand):
    shown = alone(choose, f"{keys}<Enter>o", patience=0)
    assert f"The glass has no line for {hand}" in shown.text


def test_a_game_cannot_be_saved_without_a_name(alone):
    assert "Type a plain file name" in alone(choose, "+o<Down><Delete><Enter>", patience=0).text


FIVE_COINS = "<Down>".join(map(str, (4000, 250, 125, 45, 30, 20, 15, 10, 5)))


@pytest.mark.parametrize(
    "keys",
    [
        "<Down*2><Right><Enter>",
        f"<Down*3>{FIVE_COINS}<Up*9><Right><Enter>",
        f"<Down*3>{FIVE_COINS}<Enter><Down><Enter>",
    ],
    ids=["the pays follow", "typed first", "put right by one question"],
)
def test_a_glass_may_be_for_five_coins(alone, keys):
    table = alone(choose, f"+{keys}X<Enter>", patience=0).result
    assert (table.pays, table.coins) == (JACKS.usual_pays, 1)


def test_a_hand_that_is_there_already_is_replaced_only_after_a_yes(alone):
    shown = alone(choose, "+a<Enter><Enter>noX<Enter>", patience=0)
    assert shown.showed("The glass has: Four of a kind 25.")
    assert shown.result.pays == JACKS.usual_pays


def test_one_rank_takes_one_choice(alone):
    assert "Four 7s " in alone(choose, "+a<Enter>7", patience=0).text.replace("7s to", "")
