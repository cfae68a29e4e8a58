"""Each hazard, tie, cap and threshold, on both of its sides."""

import re
from random import Random

import pytest

from pasgames import (
    artillry,
    baccarat,
    bjgame,
    block,
    dodge,
    keno,
    kismet,
    lander,
    numcnvrt,
    snake,
    wumpus,
)
from pasgames.kit import word_file
from shared.cards import Card
from shared.errors import FileProblem, Refused


def hand(*ranks):
    return [Card(rank, 0) for rank in ranks]


@pytest.fixture
def hunt():
    """A cave that is one long corridor, with the hazards far along it."""
    hunt = wumpus.Hunt(Random(1))
    hunt.cave = {room: {room - 1, room + 1} & set(wumpus.ROOMS) for room in wumpus.ROOMS}
    hunt.you, hunt.wumpus, hunt.pits, hunt.bats = 1, 20, {5}, {10}
    return hunt


@pytest.mark.parametrize(("room", "ending"), [(4, ""), (5, "pit"), (20, "eaten")])
def test_each_wumpus_hazard(hunt, room, ending):
    hunt.move(room)
    assert ending in hunt.ending and bool(ending) == bool(hunt.ending) and not hunt.is_won


def test_bats_carry_you_to_every_safe_room_and_no_other(hunt):
    landings = set()
    for _ in range(400):
        hunt.wumpus = 20
        hunt.move(10)
        landings.add(hunt.you)
    assert landings == set(wumpus.ROOMS) - {5, 10, 20}


def test_the_wumpus_wanders_only_through_tunnels(hunt):
    reached = set()
    for _ in range(200):
        hunt.wumpus = 15
        hunt.move(2)
        reached.add(hunt.wumpus)
    assert reached == {14, 15, 16}


@pytest.mark.parametrize(
    ("room", "sensed"), [(3, ""), (4, "d"), (8, ""), (9, "b"), (17, ""), (18, "s"), (19, "s")]
)
def test_how_far_each_warning_carries(hunt, room, sensed):
    hunt.you = room
    assert hunt.senses() == sensed


def test_the_seventh_arrow_is_the_last(hunt):
    for _ in range(6):
        hunt.shoot([2])
    assert not hunt.ending
    hunt.shoot([2])
    assert "out of arrows" in hunt.ending and not hunt.is_won


def test_the_last_arrow_can_still_win_and_any_can_hit_you(hunt):
    assert hunt.shoot([2, 1, 2]) == [2, 1] and "own arrow" in hunt.ending and not hunt.is_won
    hunt.you, hunt.arrows = 19, 1
    assert hunt.shoot([20, 19]) == [20] and hunt.is_won and "slain" in hunt.ending


@pytest.fixture
def field():
    field = dodge.Field(Random(1))
    field.you, field.tank, field.attackers = (5, 5), (12, 25), [(1, 25)]
    field.mines = set(dodge.BORDER)
    return field


@pytest.mark.parametrize(
    ("change", "command", "death"),
    [
        ({"mines": {(4, 5)}}, 1, "mine"),
        ({"you": (1, 5)}, 1, "mine"),
        ({"tank": (5, 6)}, 3, "walked"),
        ({"attackers": [(6, 5)]}, 5, "walked"),
        ({"attackers": [(6, 6)]}, 0, "caught"),
        ({"tank": (4, 4)}, 0, "ran you down"),
        ({"tank": (3, 3), "attackers": [(7, 7)]}, 0, ""),
    ],
)
def test_each_way_to_die_in_dodge(field, change, command, death):
    vars(field).update(change)
    field.move(command)
    assert death in field.death and bool(death) == bool(field.death)


def test_the_compass_runs_clockwise_from_north(field):
    reached = []
    for command in range(9):
        field.you, field.tank, field.attackers = (5, 5), (12, 25), [(1, 25)]
        field.move(command)
        reached.append(field.you)
    assert reached == [(5, 5), (4, 5), (4, 6), (5, 6), (6, 6), (6, 5), (6, 4), (5, 4), (4, 4)]


def test_the_tank_crushes_mines_and_attackers_and_rests_once_you_have_won(field):
    field.tank, field.attackers = (5, 10), [(4, 10), (1, 25)]
    field.mines.add((5, 8))
    field.move(0)
    assert (field.tank, field.attackers) == ((5, 9), [(2, 24)])
    field.mines.add((3, 23))
    field.move(0)
    assert (field.tank, field.attackers, field.wrecks) == ((5, 9), [], [(3, 23)])
    field.attackers = [(1, 25)]
    field.move(0)
    assert (5, 8) not in field.mines


def test_a_third_teleport_is_refused(play):
    screen = play("dodge", "999", seed=3)
    assert "both teleports" in screen.line(22) and "Teleports 0" in screen.line(1)


@pytest.mark.parametrize(("off", "hits"), [(-2, False), (-1, True), (1, True), (2, False)])
def test_a_shell_hits_within_one_foot(off, hits):
    assert artillry.is_hit(20, artillry.reach(20) + off) == hits


@pytest.mark.parametrize("text", ["0", "90"])
def test_the_steepest_and_flattest_angles(text):
    assert artillry.parse_angle(text) == int(text)


@pytest.mark.parametrize(
    ("yours", "dealers", "bets"),
    [
        ((14, 10), (14, 13), -1),
        ((14, 10), (7, 7, 7), 1),
        ((7, 7, 7), (14, 10), -1),
        ((7, 7, 7), (10, 5, 6), 0),
        ((7, 7, 7), (10, 10), 1),
        ((10, 10), (10, 5, 6), -1),
        ((10, 10, 2), (10, 5, 6), -1),
        ((10, 10, 2), (10, 6, 6), 0),
        ((2, 3), (10, 6, 6), 1),
        ((14, 14, 9), (10, 10), 1),
    ],
)
def test_blackjack_at_21_and_22(yours, dealers, bets):
    assert bjgame.verdict(hand(*yours), hand(*dealers))[0] == bets


@pytest.mark.parametrize(
    ("ranks", "total"), [((5, 6), 11), ((14, 5, 5), 21), ((14, 5, 6), 12), ((14, 14), 12)]
)
def test_only_an_ace_counts_eleven_and_only_while_it_fits(ranks, total):
    assert bjgame.total(hand(*ranks)) == total


def test_a_kismet_category_is_scored_once(play):
    take_yarborough = "<Enter>14<Enter>"
    screen = play("kismet", f"<Enter>{take_yarborough}{take_yarborough}")
    assert "You have scored Yarborough already" in screen.text and "Turn 2" in screen.line(1)


@pytest.mark.parametrize(("rooms", "is_refused"), [("1,2,3,4,5", False), ("1,2,3,4,5,6", True)])
def test_an_arrow_flies_through_five_rooms_at_most(play, rooms, is_refused):
    assert play("wumpus", f"s{rooms}<Enter>", seed=7).showed("from 1 to 5 rooms") == is_refused


@pytest.mark.parametrize(
    ("name", "keys", "refusal"),
    [
        ("bjgame", "1.99", "Bet from $2.00 to $100.00"),
        ("bjgame", "100.01", "Bet from $2.00 to $100.00"),
        ("bjgame", "2", ""),
        ("bjgame", "100", ""),
        ("chucklck", "1000.01", "Bet from $0.01 to $1,000.00"),
        ("chucklck", ".01", ""),
    ],
)
def test_the_least_and_greatest_bets(play, name, keys, refusal):
    said = play(name, f"{keys}<Enter>").line(22)
    assert refusal in said and ("Bet from" in said) == bool(refusal)


@pytest.mark.parametrize(
    ("third", "draws_on"),
    [(10, 3), (14, 3), (9, 3), (2, 4), (3, 4), (4, 5), (5, 5), (6, 6), (7, 6), (8, 2), (None, 5)],
)
def test_the_banker_draws_up_to_the_tables_total(third, draws_on):
    shown = hand(third) if third else []
    assert baccarat.table_says_draw(hand(10, draws_on), shown)
    assert not baccarat.table_says_draw(hand(10, draws_on + 1), shown)


@pytest.mark.parametrize(
    ("hits", "cents"), [(4, 0), (5, 1000), (6, 10_000), (7, 220_000), (8, 2_500_000)]
)
def test_keno_prizes(hits, cents):
    assert keno.prize(set(range(1, 9)), range(1, hits + 1)) == cents


def test_keno_takes_eight_spots_and_no_more():
    assert len(keno.marked({1, 2}, "3 4 5 6 7 80")) == 8
    with pytest.raises(Refused, match="more than 8"):
        keno.marked({1, 2}, "3 4 5 6 7 8 9")


@pytest.mark.parametrize(
    ("upper", "bonus"), [(62, 0), (63, 35), (70, 35), (71, 55), (77, 55), (78, 75)]
)
def test_each_kismet_bonus_starts_where_it_should(upper, bonus):
    assert kismet.grand_total({6: 30, 1: upper - 30, 7: 20}) == upper + 20 + bonus


@pytest.mark.parametrize(("level", "limit"), [(0.1, 5), (0.2, 4), (0.3, 3), (0.5, 1)])
def test_safe_speeds(level, limit):
    assert lander.safe_speed(level) == limit


def test_a_burn_must_be_over_ten_to_dodge_meteors():
    strikes = [lander.chance_of_strike(3, burn, 0.5) for burn in (10, 11)]
    assert strikes == pytest.approx([0.488 / 1.5, 0.1 / 1.5])
    assert lander.chance_of_strike(0, 11, 0.5) == 0


@pytest.mark.parametrize("hardness", lander.LEVELS.values())
def test_planets_and_swarms_fill_their_ranges(hardness):
    chance = Random(1)
    swarms = [lander.sight_meteors(chance, hardness) for _ in range(20_000)]
    assert set(swarms) == {0, *range(2, 9 + round(10 * hardness))}
    assert sum(map(bool, swarms)) / 20_000 == pytest.approx(0.1 / (2 - hardness), rel=0.1)
    for gravity, height, speed, fuel in (lander.deal_planet(chance, hardness) for _ in range(30)):
        assert 9 <= gravity - hardness <= 12 and 1 <= height / 100 - hardness <= 3
        assert 30 <= speed <= 31 + 100 * hardness and 3 <= (fuel + 1) / 50 + hardness <= 5.02


def test_any_segment_of_the_snake_eats_you_and_the_door_is_safe():
    pit = snake.Pit(Random(1))
    body = pit.snake.copy()
    pit.move_to(pit.door)
    assert pit.snake == body and not pit.is_eaten and len(body) == 6
    pit.move_to(body[-1])
    assert pit.snake == body and pit.is_eaten


def test_a_treasure_is_worth_25_and_another_appears():
    pit = snake.Pit(Random(1))
    pit.move_to(pit.treasure)
    assert pit.loot == 25 and pit.treasure not in (pit.you, pit.door)


@pytest.mark.parametrize(
    ("count", "opens"), [(0, False), (1, True), (32_767, True), (32_768, False)]
)
def test_how_many_words_a_list_may_hold(tmp_path, count, opens):
    (tmp_path / "w").write_bytes(word_file.encode(["A"] * count))
    if opens:
        assert len(word_file.read(tmp_path / "w")) == count
    else:
        with pytest.raises(FileProblem, match="count of words"):
            word_file.read(tmp_path / "w")


def test_a_baccarat_tie_moves_nothing_and_a_point_moves_the_bet(play):
    leads = {}
    for seed in range(150):
        said = play("baccarat", "p10<Enter><Enter>", seed=seed).history
        yours, theirs, outcome = re.search(
            r"Your (.) against (.)\. (\w+ \w+)", "".join(said)
        ).groups()
        leads[int(yours) - int(theirs)] = outcome
    assert [leads[lead] for lead in (-1, 0, 1)] == ["You lose", "No money", "You win"]


def test_a_banner_of_a_thousand_letters_is_the_longest():
    assert block.banner("a" * 1000)
    with pytest.raises(Refused):
        block.banner("a" * 1001)


def test_every_digit_of_every_base_is_taken():
    for base in numcnvrt.BASES:
        digits = "0123456789abcdef"[:base]
        assert [numcnvrt.parse_answer(it, base) for it in digits] == list(range(base))


def test_chuck_a_luck_takes_a_one(play):
    assert "The 1 " in play("chucklck", "5<Enter>1<Enter>").line(22)


def test_an_unreadable_backup_is_kept(tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    (tmp_path / "WORDS.BAK").write_text("my notes")
    word_file.write(tmp_path, ["STOAT"])
    assert (tmp_path / "WORDS.BAD").read_text() == "my notes"
