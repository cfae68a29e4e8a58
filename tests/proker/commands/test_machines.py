import json
from fractions import Fraction

import pytest

from proker.saving import machines
from tests.scenes.proker.casino import BAR_TOP, furnished

QUARTERS = ("--coins", "5", "--denomination", "0.25")
GLASS = "4683,250,125,40,25,20,15,10,5"


def test_a_meter_in_coins_in_dollars_or_on_a_kept_machine(command, tmp_path):
    furnished(tmp_path)
    for flags in (
        ("--coins", "5", "--pays", GLASS),
        (*QUARTERS, "--pays", "8/5", "--meter", "$1,170.75"),
        ("--machine", "BAR TOP"),
    ):
        status, answer, said = command("proker", "return", *flags, "--json")
        assert (status, said) == (0, "")
        assert json.loads(answer)["return"] == "810972701293/830551271550"
        assert json.loads(answer)["pays"][:2] == [936.6, 50]
    assert "97.2984" in command("proker", "return", "--machine", "Bar top", "--meter", "1000")[1]
    royal = command("proker", "analyze", "AsKsQsJsTs", "--machine", "Bar top")[1]
    assert "936.600000" in royal


def test_a_meter_breaks_even_where_its_table_does(command):
    said = command("proker", "return", "--coins", "5", "--pays", GLASS, "--table")[1]
    assert "breaks even at 1733.2 a coin" in said and " 936.6 " in said


def test_what_was_typed_is_echoed(command, monkeypatch):
    monkeypatch.setattr("proker.solver.returns.expected_return", lambda _: Fraction(1))
    said = command("proker", "return", "--game", "double-bonus", "--pays", "9/6/5")[2]
    assert "Full house 9 Flush 6 Straight 5" in " ".join(said.split())
    assert said.startswith("Double Bonus, for each coin:\n")
    said = command("proker", "return", *QUARTERS, "--meter", "1170.75")[2]
    assert "for 5 coins: Royal flush $1,170.75 Straight flush 250" in " ".join(said.split())


def test_keeping_a_machine_again_changes_only_what_is_given(command, tmp_path):
    def kept(*flags):
        assert command("proker", "machines", "--keep", "Bar top", *flags)[0] == 0
        return machines.called(machines.load(tmp_path), "Bar top")

    furnished(tmp_path)
    assert kept(*QUARTERS, "--meter", "1900") == (bar := BAR_TOP.with_meter(0, 190_000))
    assert kept("--meter", "four of a kind=40") == (bar := bar.with_meter(2, 4000))
    assert kept("--plays", "3", "--cash-back", "0") == (bar := bar._replace(lines=3, cash_back=0))
    assert kept("--pays", "9/5") == bar._replace(glass=(4000, 250, 125, 45, 25, 20, 15, 10, 5))
    assert kept("--coins", "1", "--meter", "0", "--meter", "four of a kind=0").glass[:4] == (
        250,
        50,
        25,
        9,
    )
    assert kept("--coins", "5", "--super-times-pay").glass[:4] == (4000, 250, 125, 45)
    assert (
        kept("--pace", "500").super_times_pay and not kept("--no-super-times-pay").super_times_pay
    )


def test_a_meter_without_a_hand_is_not_guessed_where_the_machine_has_another(command):
    command("proker", "machines", "--keep", "Odd", *QUARTERS, "--meter", "four of a kind=40")
    status, _, said = command("proker", "return", "--machine", "Odd", "--meter", "45")
    assert status == 2 and "'four of a kind=45' or 'royal flush=45'" in said


def test_a_slip_that_was_meant_is_not_asked_about_again(command):
    keep = "proker", "machines", "--keep", "Odd"
    assert command(*keep, *QUARTERS, "--meter", "900")[0] == 2
    assert command(*keep, *QUARTERS, "--meter", "900", "--as-typed")[0] == 0
    assert (
        command(*keep, "--pace", "500")[0]
        == command("proker", "return", "--machine", "Odd")[0]
        == 0
    )
    assert command("proker", "return", "--machine", "Odd", "--meter", "4683")[0] == 2


def test_machines_are_kept_compared_and_removed(command, tmp_path):
    def listed(*flags):
        return json.loads(command("proker", "machines", "--json", *flags)[1])["machines"]

    assert "No machine" in command("proker", "machines")[1]
    listed(
        "--keep", "Bar top", *QUARTERS, "--pays", "8/5", "--meter", "1170.75", "--cash-back", ".25"
    )
    assert machines.load(tmp_path) == [BAR_TOP]
    big, small = listed("--keep", "Big", *QUARTERS, "--plays", "10", "--pace", "500")
    assert big["an_hour"] == float(6250 * (Fraction(1653526326983, 1661102543100) - 1))
    assert (round(small["percent"], 4), round(small["an_hour"], 2)) == (97.8927, -15.80)
    assert listed("--by", "hour") == [small, big]
    assert command("proker", "machines")[1].splitlines()[1:] == [
        "Big                Jacks or Better 9/6        $12.50   99.5439%    -$28.51",
        "Bar top            Jacks or Better 8/5         $1.25   97.8927%    -$15.80",
        "For perfect play, with cash back.",
    ]
    assert [it["lines"] for it in listed("--keep", "BIG", "--machine", "big", "--plays", "3")] == [
        3,
        1,
    ]
    assert listed("--remove", "big") == [small]


def test_keeping_a_machine_tells_of_a_damaged_list(command, tmp_path):
    (tmp_path / "Proker_Data").mkdir()
    (tmp_path / "Proker_Data" / "Machines.json").write_bytes(b"{")
    status, _, said = command("proker", "machines", "--keep", "a", *QUARTERS, "--json")
    assert status == 0
    assert said == "proker: Machines.json was damaged, and is kept as Machines.json.bad.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("return --meter 1170.75 --coins 5", "--meter needs --denomination"),
        ("return --meter lots --coins 5 --denomination 1", "--meter: Meter"),
        ("return --machine Nowhere", "Proker_Data are: Bar top, By"),
        ("return --machine Nowhere --pays 9/6", "leave out --pays"),
        ("return --coins 0", "The number of coins must be a whole number from 1 to 100."),
        ("machines --pace 0", "The number of deals must be a whole number from 1 to 3,000."),
        ("machines --keep a --coins 5", "a new machine needs --denomination"),
        ("machines --cash-back 0", "--cash-back describes a machine"),
        ("machines --remove a", "no machine is called a"),
        ("machines --keep a --plays 4", "--plays"),
    ],
)
def test_wrong_usage(command, tmp_path, line, cause):
    furnished(tmp_path)
    status, _, said = command("proker", *line.split())
    assert status == 2 and cause in said
