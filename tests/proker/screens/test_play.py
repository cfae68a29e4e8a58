import re

import pytest

from proker.poker.game import Game
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, GameRules, Preferences
from proker.poker.variants import JACKS
from proker.saving import saves
from proker.screens.table import scene
from proker.screens.table.drawing import draw
from shared.screen.colours import YELLOW
from tests.proker.screens.watching import MESSAGE, STATUS, keep_to_load, said
from tests.scenes.proker.casino import furnished


def configure(folder, house=PRESETS[0], **preferences):
    saves.save_config(folder, saves.Config(Preferences(**preferences), house))


def cards(screen):
    return re.findall(r"[1-5] ((?:10|[2-9JQKA])[♣♦♥♠])", screen.line(20))


def until_a_win(console):
    while "Risk it" not in console.line(MESSAGE) and "doubler" not in console.line(MESSAGE):
        yield "<Enter>b<Enter>"


def test_held_cards_stay_and_the_others_are_drawn(play):
    dealt, drawn = cards(play("proker", "<Enter>")), cards(play("proker", "<Enter>1é55<Enter>"))
    assert len(dealt) == 5 and drawn[:2] == dealt[:2] and not set(drawn[2:]) & set(dealt)


def test_the_figures_follow_the_hold_the_view_and_the_mouse(play):
    assert "/1533939" in play("proker", "<Enter><F6>").line(8)
    screen = play("proker", "<Enter><Click:2,62><Click:12,5><Click:15,20>")
    assert "/16215" in screen.line(8) and screen.line(20).count("HELD") == 2
    assert "$8,000" in play("proker", "<Up*5>y").line(4)


def test_the_arrows_move_the_bet_by_one_and_by_ten(play):
    played = play("proker", "<Right><Right><Left><Up><Down>")
    bets = [re.search(r"Bet \$(\d+)", screen)[1] for screen in played.history]
    assert bets == ["5", "15", "25", "15", "16", "15"]


def test_the_bet_stays_in_range(play):
    assert "Bet $100" in play("proker", "<Right*12>").line(STATUS)
    assert "from $1 to $100" in play("proker", "<Down*5>").line(MESSAGE)


def test_x_marks_what_best_choice_holds(play, tmp_path):
    configure(tmp_path, show_best=True)
    line = play("proker", "<Enter>m").line(20)
    labels = [line[area.left - 1 : area.right] for area in scene.CARDS]
    assert (
        [("X" in label) for label in labels]
        == [("HELD" in label) for label in labels]
        != [False] * 5
    )


def test_rules_change_only_between_games_and_saving_only_at_the_bet(play):
    assert "Restart it first" in play("proker", "<Enter><Enter>u").line(MESSAGE)
    assert "only while you place" in play("proker", "<Enter>s").line(MESSAGE)
    assert "99.5439%" in play("proker", "<Enter><Enter><F8><Enter>y<F9><Down><Enter>").text


def test_the_rules_window_follows_an_edit_and_cancel_drops_it(play, tmp_path):
    assert "98.3735%" in play("proker", "u<Down>250").text
    assert play("proker", "u2<Escape>q").ended
    assert saves.load_config(tmp_path).rules == PRESETS[0]
    play("proker", "u3 s mine<Enter><Space> 1 l<Enter> o q")
    assert saves.load_config(tmp_path).rules == PRESETS[2]


def test_return_accepts_a_window_from_any_setting(play, tmp_path):
    assert play("proker", "u<Down>250<Enter> o<Down><Down><Right><Enter> q").ended
    config = saves.load_config(tmp_path)
    assert config.rules.table.pays[0] == 250 and config.preferences.french


def test_risk_doubles_or_loses(play, tmp_path):
    def keys(console):
        for _ in range(8):
            yield from until_a_win(console)
            stake = int(re.search(r"\$(\d+)", console.line(MESSAGE))[1])
            before = int(re.search(r"Risk (\S+)", console.line(STATUS))[1].replace("$", ""))
            yield "<Down>"
            after = int(re.search(r"Risk (\S+)", console.line(STATUS))[1].replace("$", ""))
            changes.add((after - before) / stake)
            yield "k"

    changes = set()
    configure(tmp_path, PRESETS[1]._replace(equal_card="lose"))
    play("proker", keys)
    assert changes == {1, -1}


def test_a_saved_game_resumes_exactly(play):
    onward = "<Enter>b<Enter><Enter>1<Enter>"
    straight = play("proker", f"c<Right><Enter>2<Enter> s mine<Enter> {onward}")
    assert play("proker", f"l MINE<Enter> {onward}", seed=99).text == straight.text


def test_quitting_keeps_the_game(play, tmp_path):
    before = play("proker", "<Enter>b<Enter>").line(STATUS)
    assert "Last.game" in play("proker", "<Enter>b<Enter>q").farewell
    assert play("proker", "l last<Enter>", seed=2).line(STATUS) == before


@pytest.mark.parametrize(
    ("name", "keys"), [("Proker.config", "<Space>q"), ("a.game", "l<Enter><Space>sa<Enter>y")]
)
def test_a_damaged_file_gets_a_message_and_is_kept(play, tmp_path, name, keys):
    (tmp_path / "Proker_Data").mkdir()
    (tmp_path / "Proker_Data" / name).write_bytes(b'{"proker"\xff')
    assert play("proker", keys).showed(f"{name} is damaged")
    assert (tmp_path / "Proker_Data" / f"{name}.bad").read_bytes() == b'{"proker"\xff'


def test_the_computer_plays_to_the_limit_and_a_key_stops_it(play, tmp_path):
    configure(tmp_path, PRESETS[2]._replace(hands=12), computer=True)
    screen = play("proker", "")
    assert "Hand 12/12" in screen.line(STATUS) and "Game over" in screen.line(MESSAGE)
    assert screen.showed("At stake")
    assert "has stopped" in play("proker", "<Wait*9><Space>", patience=0).line(MESSAGE)


def test_the_coach_shows_a_mistake_and_it_can_be_replayed(play, tmp_path):
    configure(tmp_path, coach=True)
    line = play("proker", "<Enter>b").line(20)
    best = [str(n) for n, it in enumerate(scene.CARDS, 1) if "HELD" in line[it.left : it.right]]
    assert "100.0% right" in play("proker", f"<Enter>{''.join(best)}<Enter>").line(STATUS)
    worst = f"<Enter>12345{''.join(best)}<Enter>"
    screen = play("proker", worst)
    assert "That cost you $" in screen.text and " 0.0% right" in screen.line(STATUS)
    assert "Right:" in play("proker", f"{worst} r<Enter>{''.join(best)}<Enter>").line(MESSAGE)


def test_tied_holds_are_all_right(play, tmp_path):
    configure(tmp_path, GameRules(PayTable(JACKS, (0,) * 9)), coach=True)
    assert "100.0% right" in play("proker", "<Enter>13<Enter><Enter>245<Enter>", patience=0).line(
        24
    )


def test_a_typed_hand_is_ranked(play):
    assert "five cards, not 1" in play("proker", "a As<Enter>").text
    assert re.search(r" 1 +K♥ +Q♥ +J♥ *10♥ +· +19.5532", play("proker", "a KhQhJhTh2h<Enter>").text)


@pytest.mark.parametrize("french", [False, True])
@pytest.mark.slow
def test_nothing_overflows_in_either_language(play, tmp_path, monkeypatch, french):
    """The driver fails on anything wider than its box; lines and buttons are measured here."""

    def measuring(app, shown):
        assert len(" ".join(app.say(*part) for part in app.news or shown.prompt)) <= 80
        for area, (_, name, label) in scene.placed(shown.buttons):
            key = name if isinstance(name, str) else app.say(name)
            assert len(f" {key} {app.say(*label)}") <= area.width
        draw(app, shown)

    def keys(console):
        yield "u<Down>xs<Escape><Escape> o<Escape> ?x <F8><Down><Enter>x <F10><Escape>"
        yield "<Right*10> r h a<Enter>zz<Enter><Escape>"
        yield "<Enter>h x 12345<Enter>k r<Enter><Enter>x<Escape>"
        for view in "vpwy":
            yield from until_a_win(console)
            yield f"{view}t<Up>k"
        yield "o<Down><Right><Enter>"

    monkeypatch.setattr("proker.screens.table.drawing.draw", measuring)
    monkeypatch.setattr("proker.screens.table.coach.prepare_chart", lambda _: False)
    configure(
        tmp_path,
        GameRules(PayTable(JACKS, (10**6,) * 9), "last", hands=40),
        french=french,
        coach=True,
    )
    screen = play("proker", keys)
    assert screen.showed("Changer les règles" if french else "Change Rules")
    assert ("Partie finie" if french else "Game over") in screen.line(MESSAGE)


def test_the_language_switches_live(play):
    screen = play("proker", "o<Down><Down><Right>")
    assert "Projet" in screen.line(1) and "Qui joue" in screen.text


@pytest.mark.parametrize("keep", ["<Enter>", "k", "g"])
def test_a_win_that_is_kept_is_not_risked(play, tmp_path, keep):
    def keys(console):
        yield from until_a_win(console)
        won.append(re.search(r"\$\d+", console.line(MESSAGE))[0])
        yield keep

    won = []
    configure(tmp_path, PRESETS[1])
    played = play("proker", keys)
    assert f"You keep {won[0]}." in played.line(MESSAGE)


def test_a_pair_too_low_to_pay_is_explained_and_no_other_loss_is(play):
    def keys(console):
        for _ in range(10):
            yield "<Enter>12345<Enter>"
            if "No win" in console.line(MESSAGE):
                ranks = {card[:-1] for card in cards(console)}
                told.add((len(ranks), "the pair is below jacks." in console.line(MESSAGE)))

    told = set()
    play("proker", keys)
    assert told == {(4, True), (5, False)}


@pytest.mark.parametrize("menu", ["<F8>", "<F9>", "<F10>", "$"])
def test_an_items_key_works_while_another_menu_is_down(play, menu):
    assert "The coach will check each hold." in play("proker", f"{menu}c").text


def test_a_win_is_named_lit_and_paid(play):
    played = play("proker", "<Enter>b<Enter>", seed=39)
    assert said(played) == "Two pair! You win $10. Return deals again."
    assert "Money $1,005" in played.line(STATUS) and played.style(6, 43).bg == YELLOW


@pytest.mark.parametrize(
    ("hold", "told"), [("34", "3 of 3 lines paid: $3 in all."), ("3", "1 of 3 lines paid: $1.")]
)
def test_the_lines_that_paid_are_counted(play, hold, told):
    played = play("proker", f"<Down*4><Enter>{hold}<Enter>", "--lines", "3", seed=3)
    assert said(played) == f"{told} Return deals again."


def test_a_machine_has_no_bet_to_place(play, tmp_path):
    furnished(tmp_path)
    played = play("proker", "<Up>", "--machine", "Bar top")
    assert said(played) == "This machine takes $1.25 a line."
    assert played.showed("Press Return to deal.") and played.line(22)[52:].strip() == "$ Casino"


def test_with_no_money_left_the_rules_may_change_and_return_begins_again(play, tmp_path):
    def keys(console):
        yield keep_to_load(tmp_path, Game(GameRules(), 1, money=5)) + "<Enter>12345<Enter><Wait>"
        assert said(console).endswith("Game over: no money is left.")
        yield "u"
        assert "99.5439%" in console.text()
        yield "<Escape><Enter>"

    played = play("proker", keys)
    assert said(played).startswith("A new game begins.") and "Money $1,000" in played.line(STATUS)


def test_a_high_pair_that_pays_nothing_is_not_called_low(play, tmp_path):
    configure(tmp_path, GameRules(PayTable(JACKS, (0,) * 9)))
    played = play("proker", "<Enter>34<Enter>", seed=3)
    assert said(played) == "No win this time. Return deals again."


def test_a_new_folder_has_the_manuals_risk_and_a_machine_has_none(play_afresh, tmp_path):
    plain = play_afresh("proker", "<Enter>b<Enter>", seed=39)
    assert said(plain).endswith("Keep, or Risk it to double?") and "Risk" in plain.line(STATUS)
    furnished(tmp_path)
    assert not play_afresh("proker", "<Enter>b<Enter>", "--machine", "Bar top", seed=39).showed(
        "Risk"
    )


def test_restart_asks_once_a_game_has_begun(play):
    played = play("proker", "<Enter><Enter><Escape><Enter><Enter>")
    assert played.showed("Start a new game?") and "Hand 1 " in played.line(STATUS)
    assert said(play("proker", "<Escape><Enter>")) == "A new game begins."
