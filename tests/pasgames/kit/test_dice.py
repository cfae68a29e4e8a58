from pasgames.kit.dice import Tray, draw_dice, tumble
from tests.golden import pictures_of
from tests.pasgames.kit.staging import staged

TRAY = Tray(3, 5)


def test_dice_have_their_pictures_without_a_table():
    draw_dice(ui := staged(), TRAY, [3, 6])
    assert [it.arguments[0] for it in pictures_of(ui.console)] == [3, 6]


def test_only_the_rolled_dice_flicker_and_they_have_landed_by_the_end(monkeypatch):
    def noting(screen, seconds):
        faces.append([it.arguments[0] for it in pictures_of(screen)])
        waits.append(seconds)
        flights.extend(it.seconds for it in ui.scenery.placed(TRAY))

    ui, faces, waits, flights = staged("", "--seed", "1"), [], [], []
    monkeypatch.setattr(ui.console.terminal, "read", noting)
    tumble(ui, TRAY, [3, 6, 1], still=[0])
    assert [len(set(shown)) > 1 for shown in zip(*faces, strict=True)] == [False, True, True]
    assert max(flights) <= sum(waits)
