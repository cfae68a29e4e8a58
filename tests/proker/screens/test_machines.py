from fractions import Fraction

import pytest

from proker.chart.playing import return_on
from proker.chart.tutor import chart_for
from proker.poker.variants import GAMES
from proker.saving import machines, saves
from proker.saving.history import history_file
from proker.solver.returns import expected_return
from proker.work import finish
from tests.driver import clicking
from tests.proker.screens.watching import MESSAGE, STATUS, last_game, pad
from tests.scenes.proker.casino import BAR_TOP, FLOOR, NEW_MACHINE, furnished
from tests.scenes.proker.keys import menu

NEW, KEEP = NEW_MACHINE, "<Tab><Right><Enter>"  # the last from among the pays
HAND = "<Enter>b<Enter>"


def test_a_machine_is_typed_in_from_the_top_down_and_played(play, tmp_path):
    fields = ["Bar<Space>top", "25c", "5", ".25", "", "", "", *map(str, BAR_TOP.glass)]
    typed = "<Enter>".join(fields) + "<Up*8><Right>1170.75<Tab>"
    screen = play("proker", f"{NEW}{typed}<Enter>{HAND}<Up>")
    assert machines.load(tmp_path) == [BAR_TOP] and last_game(tmp_path).machine == BAR_TOP
    assert screen.showed("97.6427%, or 97.8927% with cash back") and screen.showed("loses $15.80")
    assert "Bar top" in screen.line(1) and "takes $1.25" in screen.line(MESSAGE)


def test_a_machine_by_the_mouse_alone(play, tmp_path):
    def keys(console):
        yield from clicking(["Casino"], ["Add a Machine"], ["Jacks or Better  "], ["9/5"])(console)
        yield from (pad(console, it) for it in "PUB")
        yield pad(console, "<Answer:8,1>")
        yield from (pad(console, it) for it in "1200.5")
        yield from (pad(console, it) for it in ("<Answer:5,1>", "<Answer:2,1>", "<Answer:2,-1>"))
        yield from clicking(["Keep and play"], ["Deal"], ["Draw"])(console)

    play("proker", keys)
    (machine,) = machines.load(tmp_path)
    assert (machine.name, machine.metered, machine.lines) == ("PUB", {0: 120050}, 3)
    assert machine.glass[3:5] == (45, 25) and sum(last_game(tmp_path).results) == 3


@pytest.mark.parametrize(
    ("keys", "row", "cause"),
    [
        ("<Delete>", 3, "Name: type"),
        ("<Down*2>101", 5, "Coins bet: type a whole number from 1 to 100"),
        ("<Down*5>0", 8, "Deals/hour"),
        ("<Tab>1170.75", 4, "Dollars go under Meter"),
        ("<Tab><Down><Right>x<Tab>", 5, "Meter, in $: type"),
    ],
)
def test_what_is_impossible_is_named_and_not_kept(play, tmp_path, keys, row, cause):
    screen = play("proker", clicking(NEW + keys, ["Keep and play"]))
    assert cause in screen.text and screen.screen.focus[0] == row
    assert not machines.load(tmp_path)


def test_typing_is_not_dropped_without_a_question(play):
    assert "Your Machine" not in play("proker", f"{NEW}<Escape>").text
    assert "Mine" in play("proker", f"{NEW}Mine<Escape>n").text
    assert "Your Machine" not in play("proker", f"{NEW}Mine<Escape>y").text


def test_the_list_sorts_renames_and_removes(play, tmp_path):
    def names(keys=""):
        return [line[3:21].strip() for line in play("proker", f"={keys}").lines[5:8]]

    furnished(tmp_path)
    assert names() == ["High limit room", "By the lifts", "Bar top"] == names("s")[::-1]
    assert names(f"ePub<Tab>{KEEP}")[2] == "Pub"
    assert names("<Delete>n") == ["High limit room", "By the lifts", "Pub"]
    play("proker", f"=s<Home>n<Enter><Enter>pub<Tab>{KEEP}n")
    assert machines.load(tmp_path) == [*FLOOR[1:], BAR_TOP._replace(name="Pub")]
    assert names("<Delete>y") == ["High limit room", "Pub", ""]


def test_a_game_of_many_lines_on_a_machine_goes_on_where_it_was(play, tmp_path):
    furnished(tmp_path)
    straight = play("proker", HAND * 3, "--machine", "high limit room")
    play("proker", HAND * 2, "--machine", "high limit room")
    assert play("proker", f"<Tab>{HAND}", seed=5).text == straight.text
    assert "Bet 5 x $25" in straight.line(STATUS)


def test_what_a_new_game_keeps(play, tmp_path):
    furnished(tmp_path)
    play("proker", f"#<Up><Enter> j<Enter> {HAND}", "--machine", "Bar top")
    assert last_game(tmp_path).machine == BAR_TOP._replace(lines=10)
    play(
        "proker",
        f"zsuper<Space>double<Enter><Enter> j<Enter> {HAND}",
        "--machine",
        "Bar top",
        "--lines",
        "3",
    )
    game = last_game(tmp_path)
    assert (game.machine, game.lines, game.table.variant) == (None, 3, GAMES["super-double-bonus"])


def test_the_coach_counts_every_line(play, tmp_path):
    screen = play("proker", "c<Enter>1<Enter>", "--lines", "10", seed=3)
    assert "That cost you $62.81" in screen.text
    assert round(history_file(tmp_path).read().total.dollars, 2) == 62.81


def test_the_expected_payoff_is_for_one_coin_whatever_the_meter(play, tmp_path):
    furnished(tmp_path)
    figure = play("proker", "ve", "--machine", "Bar top").line(4).split()[2]
    assert Fraction(figure) == Fraction("936.6") * 4 / 2_598_960


@pytest.mark.parametrize("lines", ["3", "5", "10"])
def test_the_largest_pays_fit_beside_their_lines_in_french(play, tmp_path, lines):
    game = GAMES["bonus-deuces"]
    machines.keep(
        tmp_path,
        BAR_TOP._replace(variant=game, glass=(5_000_000,) * 13, denomination=200, meters=()),
    )
    keys = "o<Down*2><Right><Enter> " + HAND
    screen = play("proker", keys, "--machine", "Bar top", "--lines", lines, seed=4)
    assert "\n".join(screen.lines[9:20]).count("10 000 000$") == int(lines)


def test_the_lines_can_be_changed_without_a_machine(play, tmp_path):
    play("proker", f"#<Down><Enter>{HAND}")
    game = last_game(tmp_path)
    assert (game.machine, game.lines, sum(game.results)) == (None, 3, 3)


def test_a_machine_that_cannot_be_removed_says_why(play, tmp_path):
    furnished(tmp_path)
    saves.data_file(tmp_path, machines.FILE).chmod(0o444)
    assert "read-only" in play("proker", "=<Delete>y").text
    assert machines.load(tmp_path) == list(FLOOR)


def test_a_game_of_many_lines_shows_them_before_its_first_deal(play):
    one, ten = (play("proker", "", "--lines", it).lines[9:20] for it in ("1", "10"))
    assert one != ten


RAISE_METER = "=e<Tab><Right>2500<Tab><Right><Enter><Escape>"


def test_the_game_in_play_follows_an_edit_of_its_machine(play, tmp_path):
    machines.keep(tmp_path, BAR_TOP)
    played = play("proker", f"{HAND}{RAISE_METER}<F4>", "--machine", "Bar top")
    game = last_game(tmp_path)
    assert "x2000 $2,500" in " ".join(played.line(4).split())
    assert (game.hands, game.machine.meter_on(0), game.table.per_coin[0]) == (1, 250_000, 2000)


def test_another_bet_on_the_machine_in_play_begins_a_new_game(play, tmp_path):
    machines.keep(tmp_path, BAR_TOP)
    played = play(
        "proker", f"{HAND}=e<Down>1<Tab><Right><Delete><Tab><Right><Enter>", "--machine", "Bar top"
    )
    assert "A new game begins" in played.line(MESSAGE) and "Bet $5" in played.line(STATUS)


@pytest.mark.parametrize(("answer", "meter"), [("y", 250_000), ("n", 117_075)])
def test_a_saved_game_asks_before_it_follows_an_edit(play, tmp_path, answer, meter):
    machines.keep(tmp_path, BAR_TOP)
    play("proker", HAND, "--machine", "Bar top")
    machines.keep(tmp_path, BAR_TOP._replace(meters=(250_000, *[0] * 8)))
    assert play("proker", f"<Tab>{answer}{HAND}").showed("Bar top has changed")
    assert (last_game(tmp_path).hands, last_game(tmp_path).machine.meter_on(0)) == (2, meter)
    assert len(list(saves.data_folder(tmp_path).glob("*.game"))) == 1


@pytest.mark.parametrize("keys", ["x", menu("Table of Returns"), menu("Bankroll"), "<Enter>h"])
def test_each_page_of_figures_names_the_machine_and_the_bet(play, tmp_path, keys):
    usual = BAR_TOP._replace(
        glass=(4000, 250, 125, 45, 30, 20, 15, 10, 5), meters=(100_000, *[0] * 8)
    )
    machines.keep(tmp_path, usual)
    assert (
        "Bar top, bet 5 x $0.25, royal flush at $1,000"
        in play("proker", keys, "--machine", "Bar top").text
    )


def test_the_bankroll_of_a_machine_is_for_its_own_bet(play, tmp_path):
    machines.keep(tmp_path, BAR_TOP)
    played = play("proker", menu("Bankroll") + "d", "--machine", "Bar top", patience=0)
    assert "This machine takes $1.25 a line." in played.text


def test_one_machines_card_is_played_on_the_others_of_its_game(play, tmp_path):
    furnished(tmp_path)
    assert (
        "Add another machine of Deuces" in play("proker", "=c", "--machine", "High limit room").text
    )
    played = play("proker", "=c", "--machine", "By the lifts")
    rows = {line[2:22].strip(): line[22:-1].split() for line in played.lines[5:8]}
    chart = chart_for(FLOOR[1].table)
    lost = expected_return(BAR_TOP.table) - finish(return_on(chart, BAR_TOP.table))
    assert rows["By the lifts"][:2] == ["99.544%", f"{float(100 * chart.value):.3f}%"]
    assert rows["Bar top"][0] == "97.893%" and not rows.keys() & {"High limit room"}
    assert rows["Bar top"][2:] == [f"{float(100 * lost):.3f}", f"${float(750 * lost):.2f}"]


def test_the_bankroll_of_a_machine_goes_by_hours(play, tmp_path):
    keys = menu("Bankroll") + "<Right*2>"
    machines.keep(tmp_path, BAR_TOP._replace(lines=3))
    text = play("proker", keys, "--machine", "Bar top", patience=0).text
    assert "2,400" in text and "That is 4 h, at 600 deals an hour and $3.75 a deal." in text
