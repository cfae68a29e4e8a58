from lpoker.store.formats import dbase
from tests.golden import Scene
from tests.lpoker.fixtures import GAME, club, resave, spoil
from tests.lpoker.practice import scenes as practice
from tests.lpoker.screens.tables import crowd

DEAL = "b4<Enter>12<Enter>y Ann<Enter>José<Enter>Cy<Space>Young<Enter>Dee<Enter>"
BIDDING = f"{DEAL} c<Enter> 2x7<Enter>l<Enter>3xa<Enter>"
CALLED = BIDDING + "l<Enter>" * 3
TWO_RESULTS = f"{DEAL} f cy3a<Enter> $1<Enter>jo92<Enter><Escape>"


def without_counts(folder):
    (folder / "LPOKER.DBF").write_bytes(dbase.encode(GAME)[0])


def damaged(folder):
    club(folder)
    spoil(folder, 20, STAKE="x")


def from_a_spreadsheet(folder):
    club(folder)
    resave(folder / "LPOKERLG.DBF", code_page=0)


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
    "referee-leader": Scene(f"{DEAL} c<Down>", inert=("<Left>",)),
    "referee-bidding": Scene(BIDDING, inert=("<Answer:3>",)),
    "referee-confirm": Scene(CALLED),
    "referee-made": Scene(f"{CALLED}y"),
    "referee-rebid": Scene(f"{DEAL} h5<Escape> c<Enter>2x7<Enter>="),
    "referee-drop": Scene(f"{BIDDING}<Escape>"),
    "final-bids": Scene(f"{DEAL} h567 3x2<Enter><Escape> f<Right>c47"),
    "final-bids-stake": Scene(f"{DEAL} f $"),
    "final-bids-result": Scene(f"{DEAL} f c92<Enter>"),
    "final-bids-used-up": Scene("b2<Enter>1<Enter>yA<Enter>B<Enter> f12<Enter><Enter>"),
    "host": Scene(f"{TWO_RESULTS} h<Down><Space>+673x2<Space>5x3<Enter>4£<Enter>"),
    "host-more-games": Scene(f"{DEAL} hm"),
    "host-steps": Scene(f"{DEAL} h7"),
    "host-printer": Scene("h3"),
    "begin-unsettled": Scene(f"{TWO_RESULTS} b"),
    "regulars": Scene("b<F2><Down><Space>", prepare=club),
    "near-name": Scene("b2<Enter>1<Enter>y Anne<Enter>Dee<Enter>", prepare=club),
    "changed-name": Scene("r e<Up>Zoe<Enter>", prepare=club),
    "ledger": Scene("l<Up>x", prepare=club),
    "ledger-empty": Scene(f"{DEAL} l"),
    "ledger-crowd": Scene("l<Up>", prepare=crowd),
    "ledger-undo": Scene("lu", prepare=club),
    "ledger-add": Scene("la", prepare=club),
    "ledger-print": Scene("lp", prepare=club),
    "ledger-people": Scene("l<Tab><Tab>", prepare=club),
    "ledger-history": Scene("l<Left>", prepare=club),
    "statement": Scene("l<Tab><Tab><Enter>", prepare=club),
    "settle": Scene("l<Tab>", prepare=club),
    "settle-qr": Scene("l<Tab>p3", prepare=club),
    "settle-amount": Scene("l<Tab><Enter>1", prepare=club),
    "debt-who": Scene("la2jo", prepare=club),
    "bill-sharers": Scene("la3<Enter>24<Enter>", prepare=club),
    "edit-game": Scene("le", prepare=club),
    "edit-bid": Scene("le3", prepare=club),
    "past-game": Scene("la4 2026-02-27<Enter><Enter><Enter>47<Enter>y", prepare=club),
    "damaged": Scene("l", prepare=damaged),
    "encoding": Scene("l", prepare=from_a_spreadsheet),
    "season": Scene("w<Down>", prepare=club),
    "season-empty": Scene("w"),
    "season-crowd": Scene("w", prepare=crowd),
    "season-evenings": Scene("w<Tab><Up>", prepare=club),
    "season-evening": Scene("w<Tab><Up><Enter>", prepare=club),
    **practice.SCENES,
}
