"""BACCARAT's questions, and its run of hands."""

from pasgames.baccarat import screen
from pasgames.baccarat.rules import STAKE, Table, total
from pasgames.kit.betting import PurseView, largest_purse, result_of
from pasgames.kit.felt import again, choose
from pasgames.kit.program import game
from pasgames.kit.save import Save
from pasgames.kit.ui import UI
from shared.money import dollars
from shared.runner.help import Help

HELP = Help(
    (
        "Take a side, and get nearer to 9 than the computer.",
        "Only the last digit counts: 5 and 8 make 3.",
        "You get two cards, and may draw one more.",
    ),
    """
You and the computer start with $10,000 each. As Player you name the bet; as Banker the \
computer names it. Enter repeats your last side and your last bet.

An ace counts 1, and tens and court cards 0. The higher total wins even money, and a tie moves \
nothing.

8 or 9 on two cards is a natural, and ends the hand at once. Otherwise Player, and then Banker, \
may draw. The computer goes by the casino's table. When it is your choice, Enter follows the \
same table.
""",
)
_USUAL_SIDE = {None: "", True: "B", False: "P"}


def _play_hand(ui: UI, save: Save[Table], table: Table, chips: PurseView) -> None:
    """From whichever step the table is at, until the hand is settled."""

    def keep() -> None:
        is_settled = table.step == "side"
        save.keep(table, result_of(table.gain, table.purse, STAKE) if is_settled else None)

    if table.step == "side":
        sides, usual = {"B": "Banker", "P": "Player"}, _USUAL_SIDE[table.is_banker]
        table.take_side(choose(ui, "Banker or Player?", sides, usual) == "B", ui.chance)
        keep()
    if table.step == "bet":
        table.place_bet(chips.ask_bet(table.bets), ui.chance)
        keep()
    chips.draw(table.bet)
    ui.say(f"{'The computer bets' if table.is_banker else 'You bet'} {dollars(table.bet)}.")
    if table.step == "draw":
        if table.is_banker:
            screen.show_thinking(ui, table)
        screen.draw_hands(ui, table)
        table.decide(_ask_draw(ui, table))
        keep()
        if not table.is_banker:
            screen.show_thinking(ui, table)
    screen.draw_hands(ui, table, is_open=True)
    why = f"Your {total(table.yours)} against {total(table.theirs)}."
    chips.settle(table.gain, f"A natural! {why}" if table.is_natural else why)
    screen.draw_their_money(ui, table)


def _ask_draw(ui: UI, table: Table) -> bool:
    choices, usual = {"Y": "Draw", "N": "Stand"}, "Y" if table.is_draw_advised else "N"
    question = f"Draw a card? The table says {choices[usual].lower()}."
    return choose(ui, question, choices, usual) == "Y"


def play(ui: UI, save: Save[Table]) -> None:
    table = save.waiting or Table()
    while True:
        screen.draw_table(ui, table)
        chips = PurseView(ui, table.purse, STAKE)
        chips.draw()
        ui.say("As Player you name the bet. As Banker the computer does, and it bets high.")
        while not table.is_over:
            _play_hand(ui, save, table, chips)
        again(ui, f"{'The computer is' if table.purse.cents else 'You are'} broke. Play again?")
        table = Table()


RECORD = largest_purse(STAKE)
PROGRAM = game("baccarat", Table, play, HELP)
