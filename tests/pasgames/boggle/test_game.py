from random import Random

import pytest

from pasgames.boggle import rules
from shared.art import tunes
from shared.saving.records import Record, records_file
from tests.driver import clicking

TWO = "<F2>Ann<Enter>Bob<Enter>"


@pytest.mark.parametrize(
    ("secret", "guess", "clues"),
    [("1234", "1243", (2, 2)), ("1123", "1111", (2, 0)), ("1223", "2112", (0, 3))],
)
def test_boggle_does_not_overcount_repeats(secret, guess, clues):
    assert rules.clues(secret, guess) == clues


def test_boggle(play):
    secret = f"{Random(1).randrange(10_000):04}"
    won = play("boggle", f"12<Enter> 9999<Enter> {secret}<Enter>")
    assert won.showed("four digits, such as") and "at guess 2" in won.message


def pegs(code):
    places = (divmod("1234567890".index(digit), 5) for digit in code)
    return "".join(f"<Click:{7 + 2 * row},{54 + 5 * column}>" for row, column in places)


def test_a_round_is_played_by_clicks_alone(play):
    steps = pegs("12349"), ["OK"], pegs("59"), ["←"], pegs("305"), ["OK"]
    played = play("boggle", clicking(*steps), seed=7)
    assert played.showed("1234: 0 white, 1 black") and "at guess 2" in played.message


def turn(guesses):
    return (
        "<Enter>4270<Enter><Enter>"
        + "".join(f"111{it}<Enter>" for it in range(guesses - 1))
        + "4270<Enter>"
    )


@pytest.mark.parametrize(
    ("guesses", "result"),
    [
        ((2,), "guess 2: the score to beat."),
        ((2, 1), "guess 1, against 2. Ann leads 1-0"),
        ((2, 2), "It is 0 all"),
        ((2, 3), "Bob leads 1-0"),
        ((2, 3, 1), "guess 1: the score to beat."),
        ((2, 3, 3, 2), "It is 1 all"),
    ],
)
def test_of_two_players_whoever_needs_fewer_guesses_scores(play, guesses, result):
    assert result in play("boggle", TWO + "<Enter>".join(map(turn, guesses))).message


def test_the_code_is_gone_from_the_screen_once_it_is_set(play):
    for more in ("", "<Enter>"):
        assert "4270" not in play("boggle", f"{TWO}<Enter>4270<Enter>{more}").text.replace(" ", "")


def test_two_play_by_clicks_alone(play):
    names = ["Two players"], ["Enter alone"], ["Enter alone"], ["Go on"]
    steps = *names, pegs("4270"), ["OK"], ["Go on"], pegs("4270"), ["OK"]
    assert "Cracked at guess 1" in play("boggle", clicking(*steps)).message


def test_a_cracked_code_is_cheered_and_n_leaves(play):
    played = play("boggle", "5305<Enter>n", seed=7)
    assert played.terminal.tunes == [tunes.WIN] and played.ended


@pytest.mark.parametrize(("pegs", "guesses"), [("123", "Your guess? 123"), ("1234", "1234: ")])
def test_ok_waits_for_the_fourth_peg(play, pegs, guesses):
    assert guesses in play("boggle", clicking(pegs, ["OK"])).text


@pytest.fixture
def crack(play, monkeypatch):
    """Plays a game that is kept, whose secret is the start of 53051."""
    monkeypatch.setattr(rules, "new_round", lambda length, _: rules.Round("53051"[:length]))
    return lambda keys: play("boggle", keys, seed=None)


@pytest.mark.parametrize(
    ("keys", "record"),
    [
        ("1234<Enter>1234<Enter>5305<Enter>", (1, 1, 2)),
        ("1234<Enter>h5305<Enter>", (1, 1, None)),
        ("h5305<Enter>", (1, 1, 1)),
        ("<F3><Right><Enter>530<Enter>", (1, 1, None)),
        ("<F3><Left><Enter>53051<Enter>", (1, 1, 1)),
        ("1234<Enter><F3><Right><Enter>5305<Enter>", (1, 1, 2)),
        ("gn5305<Enter>", (1, 1, 1)),
        ("gy", (1, 0, None)),
    ],
)
def test_what_counts_for_the_record(crack, keys, record):
    crack(keys)
    assert records_file().read()["boggle"] == Record(*record)


def test_giving_up_shows_the_code(crack):
    assert crack(clicking(["Give up"], ["Show me"])).message == "It was 5305."


def notes_of(played):
    top = next(row for row, line in enumerate(played.lines, 1) if "Notes: a row" in line)
    return ["".join(played.line(top + 1 + place)[48:79].split()) for place in range(4)]


def test_notes_by_keys_and_by_clicks_and_a_hint_adds_to_them(crack):
    played = crack("n7<Down><Right><Space>99<Enter>12<Click:15,50>")
    assert notes_of(played) == ["·123456·89", "0123456··9", "0123456·89", "0123456·89"]
    assert played.prompt.startswith("Your guess? 12")
    assert notes_of(crack(clicking("c1246<Enter>", ["Hint"])))[3] == "0··3·5··89"


def test_the_list_scrolls_to_its_ends_and_typing_comes_back(play):
    def first_row(keys):
        guesses = "".join(f"{it:04}<Enter>" for it in range(18))
        return int(play("boggle", guesses + keys).line(3)[1:5])

    moves = ("", "<Up>", "<PgUp><Up>", "<PgUp><Down>", "<Down><Up>", "<Up>1")
    assert [*map(first_row, moves)] == [4, 3, 1, 2, 3, 4]


def test_a_very_long_list_is_counted_whole_but_not_stored_whole():
    now = rules.Round("9999")
    for guess in range(2000):
        now.guess(f"{guess:04}")
    assert (now.count, len(now.guesses), now.guesses[-1]) == (2000, 500, "1999")


def test_of_two_whoever_gives_up_loses_to_any_number_of_guesses(play):
    played = play("boggle", f"{TWO}<Enter>4270<Enter><Enter>1234<Enter>hgy<Enter>{turn(3)}")
    assert played.showed("no hints in a game for two") and played.showed("Bob gave up.")
    assert played.message == "Cracked at guess 3. Ann leads 1-0."


@pytest.mark.parametrize("typed", ["1,2,3,4", "1 2 3 4", "1-2-3-4"])
def test_a_code_as_people_type_it(typed):
    assert rules.parse_code(typed, 4) == "1234"


def test_a_game_for_two_is_not_ended_between_its_two_codes(play):
    played = play("boggle", TWO + turn(2) + "n")
    assert not played.ended and "Now swap." in played.prompt
