from tests.golden import Scene

SCENES = {
    "practice-setup": Scene("t"),
    "practice-options": Scene("t<F3><Space><Down><Space>"),
    "practice-help": Scene("t<Enter>?"),
    "practice-bidding": Scene("t<Enter>1x2<Enter>o<Enter>", inert=("<Answer:odds>",)),
    "practice-nine": Scene("t8<Enter>1x2<Enter>"),
    "practice-showdown": Scene("t1<Enter>9x1<Enter>"),
    "practice-review": Scene("t8<Enter>1x2<Enter>l<Enter>"),
}
