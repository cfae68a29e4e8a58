from fractions import Fraction

from proker.poker.casino import CasinoMachine
from proker.poker.variants import GAMES, JACKS
from proker.saving import machines
from proker.saving.training import training_file
from proker.study.judging import Training
from tests.golden import Scene
from tests.scenes.proker.folders import configured
from tests.scenes.proker.keys import menu
from tests.scenes.proker.ready_chart import charted

EIGHT_FIVE = (4000, 250, 125, 40, 25, 20, 15, 10, 5)
BAR_TOP = CasinoMachine(
    "Bar top", JACKS, EIGHT_FIVE, meters=(117075, *[0] * 8), cash_back=Fraction(1, 400)
)
FLOOR = [
    BAR_TOP,
    *(
        CasinoMachine(name, GAMES[game], tuple(5 * it for it in GAMES[game].usual_pays), **more)
        for name, game, more in (
            ("By the lifts", "jacks", {"denomination": 100, "lines": 3}),
            ("High limit room", "deuces-nsu", {"denomination": 500, "lines": 5, "pace": 400}),
        )
    ),
]
NEW_MACHINE = "+<Enter><Enter>"  # the usual table of the game in play
LARGEST_DOWN = "4000 2000 800 800 400 250 250 45 30 20 15 5 5".replace(" ", "<Enter>")


def furnished(folder):
    for machine in FLOOR:
        machines.keep(folder, machine)


def furnished_in_french(folder):
    furnished(folder)
    configured(french=True)(folder)


def two_meters(folder):
    machines.keep(folder, BAR_TOP._replace(name="Bar").with_meter(2, 4_050))


def two_cards(folder):
    charted()
    machines.keep(folder, BAR_TOP)
    machines.keep(folder, FLOOR[1]._replace(name="Nine"))


def trained(**options):
    def prepare(folder):
        charted()
        training_file(folder).update(lambda _: Training(**options))

    return prepare


SCENES = {
    "menu-casino": Scene("$"),
    "machine-new": Scene(NEW_MACHINE + "<Wait>"),
    "machine": Scene(NEW_MACHINE + "<Down*3>.25<Tab><Down*3>40<Enter>25<Up*4><Right>1170.75"),
    "machine-slip": Scene(
        f"{NEW_MACHINE}<Tab>{LARGEST_DOWN}<Tab><Enter>", flags="--game double-double-bonus"
    ),
    "machine-french": Scene("=e<Tab><Right>1850,25", prepare=furnished_in_french),
    "machine-fifteen": Scene("+sddb<Enter><Enter>"),
    "games": Scene("z<Down*2>"),
    "games-found": Scene("zdeuces", prepare=configured(french=True)),
    "tables": Scene("zdeuces<Enter>"),
    "define": Scene("zsddb+<Down*5>"),
    "define-hand": Scene("z+i<Enter><Down>4<Down>A<Down>4", prepare=configured(french=True)),
    "fifteen-pays": Scene("<Enter>", flags="--game super-double-double-bonus"),
    "machines": Scene("=", prepare=furnished),
    "machine-returns": Scene(menu("Table of Returns"), flags="--machine Bar", prepare=two_meters),
    "one-card": Scene("=c", flags="--machine Nine", prepare=two_cards),
    "machines-french": Scene("=s", prepare=furnished_in_french),
    "machine-played": Scene("=<Enter><Enter>b<Enter>y", 39, prepare=furnished),
    "lines": Scene("#"),
    "three-lines": Scene("<Enter>b<Enter>", 39, "--lines 3"),
    "five-lines": Scene("<Enter>b<Enter>", 4, "--lines 5 --game deuces"),
    "ten-lines": Scene("<Enter>b<Enter>", 39, "--lines 10"),
    "ten-lines-choose": Scene("<Enter>b", 3, "--lines 10 --game joker-kings", inert=("B",)),
    "ten-lines-coach": Scene("c<Enter>3<Enter>", 3, "--lines 10", prepare=charted),
    "training": Scene("*"),
    "warning": Scene("<Enter>1<Enter>", 3, prepare=trained(warn=True)),
    "timed-test": Scene("!<Enter><Wait*2>1"),
    "timed-test-result": Scene("!<Enter>" + "12<Enter>" * 9 + "<Wait*60>"),
}
