"""KISMET: five coloured dice, four rolls a turn, fifteen ways to score."""

from pasgames.kismet import sheet
from pasgames.kismet.rules import COLOURS, TURNS, Card, Die, grand_total
from pasgames.kismet.turn import Turn, name_of
from pasgames.kit.program import program
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD, GOOD
from shared.parsing import whole_number
from shared.saving.records import Measure, in_units
from shared.screen import keys

INSTRUCTIONS = """
One to four play, six turns each. Roll five dice up to four times, keeping any that you like, \
then score them in one category. Each roll gives a die a colour too: red, green or black.

1-6 The sum of that face. 63, 71 or 78 here earn 35, 55 or 75 more.
 7  Two pairs, each pair of one colour    the total
 8  Three of a kind                       the total
 9  Straight, 1-5 or 2-6                  30
10  Flush, all of one colour              35
11  Full house, three and two             the total + 15
12  Full house of one colour              the total + 20
13  Four of a kind                        the total + 25
14  Yarborough, anything at all           the total
15  Kismet, five alike                    the total + 50

A category scores once; if you fail it, you score 0 and it stays open.
Now shows what each would score. A die's number marks it to be rolled,
and again keeps it. R, at the first question, plays against the computer.
"""


def _ask_players(ui: UI) -> int:
    """0 is one player and the computer."""

    def parse(text: str) -> int:
        return 0 if text.upper() == "R" else whole_number(1, 4)(text or "1")

    hints = [("Enter", "alone means 1"), ("R Enter", "The computer as your rival")]
    sheet.offer(ui, {keys.answer(it): it for it in "1234"} | {keys.answer("R"): "Rival"})
    return ui.ask.text("How many players (1-4)?", parse, hints=hints)


def _announce(ui: UI, cards: list[Card], has_rival: bool) -> None:
    totals = list(map(grand_total, cards))
    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    who = f"{name_of(winners[0], has_rival)} wins" if len(cards) > 1 else "You finish"
    if len(winners) > 1:
        seats = " and ".join(str(seat + 1) for seat in winners)
        who = "You tie with the computer," if has_rival else f"Players {seats} tie"
    is_beaten = has_rival and winners == [1]
    ui.cheer(not is_beaten)
    best = totals[0] if has_rival else max(totals)
    words = f"{who} with {max(totals)} points."
    ui.finish(words, has_rival and winners == [0], best, BAD if is_beaten else GOOD)


def play(ui: UI) -> None:
    while True:
        sheet.draw(ui, [{}], 0, [Die(value, COLOURS[value % 3]) for value in range(2, 7)])
        ui.status("")
        with ui.between_games():
            players = _ask_players(ui)
        cards: list[Card] = [{} for _ in range(players or 2)]
        for number in range(1, TURNS + 1):
            for seat in range(len(cards)):
                turn = Turn(ui, cards, seat, number, has_rival=not players)
                (turn.by_computer if seat and not players else turn.by_hand)()
        _announce(ui, cards, has_rival=not players)
        sheet.offer(ui, {"Y": "Again", "N": "Leave"}, "Y")
        ui.ask.again()


RECORD = Measure(in_units("point"), worthy=lambda total: total >= 170)
PROGRAM = program("kismet", play, INSTRUCTIONS)
