from lpoker.formats import dbase
from tests.golden import Scene
from tests.lpoker.fixtures import GAME, club

DEAL = "b4<Enter>12<Enter>y Ann<Enter>José<Enter>Cy<Space>Young<Enter>Dee<Enter>"
REFEREE = f"{DEAL} c<Enter><Enter>"
BIDDING = f"{REFEREE} b<Enter> 2x7<Enter>l<Enter>3xa<Enter>"
CALLED = BIDDING + "l<Enter>" * 3
TWO_RESULTS = f"{CALLED}y<Space> c<Enter>1<Enter>f<Up><Enter>9x2<Enter>y<Space>"


def without_counts(folder):
    (folder / "LPOKER.DBF").write_bytes(dbase.encode(GAME)[0])


SCENES = {
    "menu": Scene("<Down>"),
    "help": Scene("?"),
    "no-game": Scene("a<Wait*0>"),
    "restore": Scene("r<Wait*0>", prepare=without_counts),
    "restore-refused": Scene("r", prepare=lambda folder: (folder / "LPOKER.DBF").write_text("x")),
    "begin": Scene("b4<Enter>1"),
    "begin-too-many": Scene("b25<Enter>3<Enter><Wait*0>"),
    "begin-confirm": Scene("b4<Enter>12<Enter>"),
    "begin-again": Scene("b4<Enter>12<Enter>n"),
    "names": Scene("b3<Enter>1<Enter>y Ann<Enter>Bo"),
    "names-duplicate": Scene("b3<Enter>1<Enter>y Ann<Enter>ANN<Enter>"),
    "names-correcting": Scene("b3<Enter>1<Enter>y <Enter>x"),
    "save-fails": Scene(DEAL, prepare=lambda folder: (folder / "LPOKER.DBF").mkdir(), inert=(" ",)),
    "dealt": Scene(DEAL),
    "add": Scene(f"{DEAL} a2"),
    "add-too-many": Scene(f"{DEAL} a17<Enter><Wait*0>"),
    "add-confirm": Scene(f"{DEAL} a2<Enter>"),
    "edit": Scene(f"{DEAL} e<Down><Right>"),
    "print-prepare": Scene(f"{DEAL} p", inert=(" ",)),
    "print-player": Scene(f"{DEAL} p<Space>", inert=(" ",)),
    "display-box": Scene(f"{DEAL} d"),
    "display-numbers": Scene(f"{DEAL} d<Space>"),
    "display-qr": Scene("r d#", prepare=club),
    "select": Scene(f"{DEAL} s<Enter><Down><Enter>"),
    "select-steady": Scene(f"{DEAL} s<Enter>", flags="--no-blink"),
    "referee-setup": Scene(REFEREE),
    "referee-leader": Scene(f"{REFEREE} b<Down>"),
    "referee-bidding": Scene(BIDDING, inert=("<Answer:@3>",)),
    "referee-final-bid": Scene(f"{REFEREE} f<Enter>"),
    "referee-confirm": Scene(CALLED),
    "referee-made": Scene(f"{CALLED}y"),
    "referee-fails": Scene(f"{REFEREE} f<Enter>9x2<Enter>y"),
    "referee-again": Scene(f"{CALLED}y<Space> c1<Enter>"),
    "ledger-empty": Scene(f"{DEAL} l"),
    "ledger": Scene(f"{TWO_RESULTS} l"),
    "ledger-undo": Scene(f"{TWO_RESULTS} lu"),
    "settle": Scene(f"{TWO_RESULTS} ls"),
    "settle-nothing": Scene(f"{DEAL} ls"),
    "settle-qr": Scene(f"{TWO_RESULTS} ls#"),
    "ledger-struck": Scene(f"{TWO_RESULTS} hm<Enter><Escape> l<Up>x<Down>"),
    "correct-players": Scene(f"{TWO_RESULTS} lc<Space>"),
    "correct-bid": Scene(f"{TWO_RESULTS} lc<Enter>de<Enter><Enter>"),
    "host": Scene(f"{TWO_RESULTS} h<Down><Space>+6x3x2<Space>5x3<Enter>"),
    "host-more-games": Scene(f"{DEAL} hm"),
    "host-steps": Scene(f"{DEAL} hx"),
    "referee-rebid": Scene(f"{DEAL} hr<Escape> c<Enter><Enter>b<Enter>2x7<Enter><Tab>"),
    "referee-drop": Scene(f"{BIDDING}<Escape>"),
    "referee-used-up": Scene(
        "b2<Enter>1<Enter>yA<Enter>B<Enter> c<Enter><Enter>f<Enter>1x2<Enter>yx c"
    ),
    "begin-unsettled": Scene(f"{TWO_RESULTS} b<Tab>"),
    "begin-confirm-unsettled": Scene(f"{TWO_RESULTS} b<Enter><Enter>"),
    "menu-with-a-game": Scene(f"{DEAL} <Down>"),
    "referee-game": Scene(f"{DEAL} c"),
    "referee-stake": Scene(f"{DEAL} c<Enter>"),
    "referee-stake-in-cents": Scene(f"{DEAL} c<Enter>100<Enter>"),
    "final-bids": Scene(f"{DEAL} f c47", inert=("<Answer:4 7>",)),
    "final-bids-stake": Scene(f"{DEAL} f $"),
    "final-bids-result": Scene(f"{DEAL} f c47<Enter>"),
    "final-bids-used-up": Scene("b2<Enter>1<Enter>yA<Enter>B<Enter> f12<Enter><Enter>"),
    "regulars": Scene("b<F2><Down><Space>", prepare=club),
    "regulars-games": Scene("b<F2>g", prepare=club),
    "near-name": Scene("b<Tab>2<Enter>1<Enter>y Anne<Enter>Dee<Enter>", prepare=club, inert=(" ",)),
    "ledger-club": Scene("r l", prepare=club),
    "settle-club": Scene("r ls", prepare=club),
    "settle-amount": Scene("r ls<Enter>1", prepare=club),
    "settle-other": Scene("r lso<Enter>", prepare=club),
    "season": Scene("w<Down>", prepare=club),
    "season-empty": Scene("w"),
    "season-evenings": Scene("w<Tab><Up>", prepare=club),
    "season-evening": Scene("w<Tab><Up><Enter>", prepare=club),
    "season-close": Scene("wc", prepare=club),
    "season-join": Scene("wj<End><Enter>j", prepare=club),
    "practice-help": Scene("t<Enter>?"),
    "practice-timid": Scene("t<Enter>2x4<Enter>l<Enter>"),
    "practice-setup": Scene("t"),
    "practice-bidding": Scene("t<Enter>1x2<Enter>o<Enter>", inert=("<Answer:O>",)),
    "practice-showdown": Scene("t1<Enter>9x1<Enter>"),
}
