"""The host's screen: who is playing, where they sit, the house rules, and more games."""

from contextlib import suppress
from dataclasses import replace

from lpoker.accounts.books import Books
from lpoker.game import MOST_GAMES, MOST_PLAYERS
from lpoker.house_rules import HouseRules, parse_steps
from lpoker.screens.asking import SIDE, Cancelled, ask, list_choices
from lpoker.screens.desk import PANEL, TEXT, Desk
from lpoker.screens.names import enter_names
from shared.money import dollars
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.widgets.bar_menu import BarMenu

_CHOICES = {
    "Space": "Sit out, leave or come back",
    "-": "Move to the seat above",
    "+": "Move to the seat below",
    "N": "A latecomer, below the bar",
    "M": "More games for this table",
}


def host(desk: Desk) -> None:
    books, news = desk.books()
    seat = 0
    while True:
        players = len(desk.game.players)
        menu = _draw(desk, books, seat)
        if news:
            desk.notice(news)
        key, desk.news = keys.command(desk.console.key()), ""
        if key == keys.ESCAPE:
            return
        is_picked = menu.press(key) or key == keys.SPACE
        seat = menu.index
        with suppress(Cancelled):
            player = books.seats(players)[seat]
            if is_picked:
                _set_away(desk, player, player not in books.away)
            elif key in ("-", "+", "="):
                seat = (seat + (-1 if key == "-" else 1)) % players
                _seat(desk, player, seat)
            elif key == "N":
                _seat_latecomer(desk, seat + 1)
            elif key == "M":
                deal_more(desk)
            elif rules := changed_rules(desk, books.rules, key):
                desk.change_books(lambda books: replace(books, rules=rules))
            elif key not in (keys.UP, keys.DOWN):
                desk.news = "That key does nothing here: the keys are at the right."
        books, warning = desk.books()
        news = desk.news or warning


def _draw(desk: Desk, books: Books, seat: int) -> BarMenu:
    names, console = desk.game.names, desk.console
    balances, lines = books.balances(names), []
    for player in books.seats(len(names)):
        mark = "away" if player in books.away else ""
        lines.append(
            f"{names[player]:25}{mark:4}{dollars(balances[names[player]], signed=True):>10}"
        )
    desk.frame("The Table, Clockwise")
    console.write(3, 3, f"{'NAME ':-<25}{'BALANCE':>14}", TEXT)
    menu = BarMenu(
        Area(4, 3, len(lines), 39),
        lines,
        TEXT,
        dimmed={
            seat: PANEL
            for seat, player in enumerate(books.seats(len(names)))
            if player in books.away
        },
    )
    menu.index = seat
    menu.draw(console)
    list_choices(desk, 4, _CHOICES)
    played = len({entry.game for entry in books.current})
    console.write(
        10, SIDE.left, f"Deal {books.deal}: {played} of {desk.game.games} games played", TEXT
    )
    draw_rules(desk, books.rules)
    desk.offer([("Up, Down", "Move the bar"), ("Esc", "Done; every change is saved")])
    return menu


def draw_rules(desk: Desk, rules: HouseRules) -> None:
    desk.console.box(Area(14, SIDE.left - 1, 7, SIDE.width + 2), PANEL, SINGLE, "House rules")
    steps = str(HouseRules(steps=rules.steps))
    choices = {
        "R": f"{'Rebid after all say liar':26}{'on' if rules.rebid else 'off':>4}",
        "6": f"{'Sixes pay double':26}{'on' if rules.sixes else 'off':>4}",
        "X": f"{'High counts multiply':26}{'on' if steps else 'off':>4}",
    }
    list_choices(desk, 16, choices)
    desk.console.write(19, SIDE.left + 6, steps, PANEL)


def changed_rules(desk: Desk, rules: HouseRules, key: str) -> HouseRules | None:
    """What the key makes of the rules, if it is one of theirs."""
    if key == "X":
        desk.notice("3x2 5x3: twice from 3 more than there are players, three times from 5 more.")
        desk.console.write(22, SIDE.left, "Enter alone turns them off.", TEXT)
        return rules._replace(steps=ask(desk, 21, "Steps", 29, parse_steps))
    changes = {
        "R": rules._replace(rebid=not rules.rebid),
        "6": rules._replace(sixes=not rules.sixes),
    }
    return changes.get(key)


def _set_away(desk: Desk, player: int, is_away: bool) -> None:
    desk.change_books(
        lambda books: replace(
            books, away=books.away | {player} if is_away else books.away - {player}
        )
    )


def _seat(desk: Desk, player: int, seat: int) -> None:
    desk.change_books(lambda books: books.seated(player, seat, len(desk.game.players)))


def _seat_latecomer(desk: Desk, seat: int) -> None:
    game = desk.game
    if len(game.players) >= MOST_PLAYERS:
        desk.news = f"The table is full at {MOST_PLAYERS} players."
    elif names := enter_names(desk, game.names, 1):
        desk.update(game.joined_by(names, desk.chance))
        if len(desk.game.players) > len(game.players):
            _seat(desk, len(game.players), seat)
            desk.news = desk.news or "Seated. SELECT, at the main menu, hands out their numbers."


def deal_more(desk: Desk) -> None:
    old, parse = desk.game, whole_number(1, MOST_GAMES, "The number of games")
    desk.notice("New numbers replace everyone's sheets. Names and balances stay. Esc cancels.")
    question = f"Deal how many games [{old.games}]"
    games = ask(desk, 12, question, 2, lambda text: parse(text or str(old.games)))
    if done := desk.saving(lambda: desk.store.deal_more(old, games, desk.chance)):
        desk.saved = done.value
        desk.news = (
            " ".join(done.value.warnings) or "Dealt. PRINT or DISPLAY hands out the new numbers."
        )
