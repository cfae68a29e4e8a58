from random import Random

from pasgames.twinkle import rules


def test_every_twinkle_pattern_erases_every_star_in_its_own_order():
    orders = [rules.erasing_order(name, Random(1)) for name in rules.PATTERNS]
    assert all(sorted(order) == rules.CELLS for order in orders)
    assert len(set(map(tuple, orders))) == len(orders)


def test_twinkle_runs_by_itself_until_a_key(play):
    played = play("twinkle", "<Wait*400>", patience=0)
    assert all(played.showed(f"{it}   Any key") for it in ("Scatter", "Ripple", "Diamond"))
    assert "► 2" in play("twinkle", "a<Wait*9>5", patience=0).text


def test_the_sky_fills_and_empties(play):
    stars = [
        screen.count("*") for screen in play("twinkle", "4<Wait*160>", patience=0).history[1:-1]
    ]
    assert max(stars) >= 80 * 23 and stars[0] < 100 > stars[-1]


def test_a_click_starts_a_pattern_and_another_only_stops_it(play):
    played = play("twinkle", "<Click:14,40><Wait*9><Click:5,5>", patience=0)
    assert played.showed("Radar   Any key") and "► 5" in played.text
    assert not played.showed("Press a number")
    assert played.line(played.screen.focus[0])[played.screen.focus[1] - 1] == "►"
    assert played.text.count("*") <= 150 and played.terminal.drops == 1


def test_the_diamond_closes_in_from_the_corners():
    order = rules.erasing_order("Diamond", Random(1))
    assert set(order[:4]) == {(1, 1), (1, 80), (24, 1), (24, 80)}
    assert set(order[-4:]) == {(12, 40), (12, 41), (13, 40), (13, 41)}
