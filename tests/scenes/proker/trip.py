from tests.golden import Scene
from tests.scenes.proker.folders import in_french, studied
from tests.scenes.proker.ready_chart import charted

SCENES = {
    "chart-coming": Scene("x<Wait*40>"),
    "chart": Scene("x<Down*10>", prepare=charted),
    "chart-french": Scene("x<Down*14>", prepare=in_french),
    "chart-legend": Scene("x?", prepare=charted),
    "chart-lengths": Scene("xl", prepare=charted),
    "drills": Scene("d", prepare=studied),
    "drill": Scene("d<Enter>1", prepare=charted),
    "drill-wrong": Scene("d<Enter>12345<Enter>", prepare=charted),
    "bankroll": Scene("z<Down*5><Enter>"),
    "bankroll-french": Scene("z<Down*5><Enter><Left>", prepare=in_french),
}
