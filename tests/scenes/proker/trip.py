from tests.golden import Scene
from tests.scenes.proker.folders import in_french
from tests.scenes.proker.keys import menu
from tests.scenes.proker.ready_chart import charted, every_game_charted

BANKROLL = menu("Bankroll")

SCENES = {
    "chart-coming": Scene("x<Wait*40>"),
    "chart": Scene("x<Down*10>", prepare=charted),
    "chart-french": Scene("x<Down*14>", prepare=in_french),
    "chart-sections": Scene("x<PgDn>", flags="--game deuces-nsu", prepare=every_game_charted),
    "chart-legend": Scene("x?", prepare=charted),
    "chart-exceptions": Scene("xe", prepare=charted),
    "chart-lengths": Scene("xl", prepare=charted),
    "drill": Scene("d1", prepare=charted),
    "drill-wrong": Scene("d12345<Enter>", prepare=charted),
    "bankroll": Scene(BANKROLL + "<Right>d5<Enter>"),
    "bankroll-french": Scene(BANKROLL + "<Left><Down*3>c1<Enter>", prepare=in_french),
    "bankroll-refused": Scene(BANKROLL + "r200<Enter>"),
}
