from shared.saving.players import FIRST
from shared.saving.records import Measure, Record, count_round, records_file


def test_a_first_round_that_is_lost_with_no_points_is_kept_as_that():
    count_round(FIRST, "keno", Measure(), False, 0)
    assert records_file().read() == {"keno": Record(played=1, won=0, best=0)}


def test_a_game_of_no_rounds_is_no_damage():
    records_file().update(lambda _: {"keno": Record()})
    assert records_file().read() == {"keno": Record(played=0, won=0, best=None)}
