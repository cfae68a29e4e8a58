"""The quick way through an evening: for game after game, only the bidder and the final bid."""

from contextlib import suppress

from lpoker.accounts.books import Books
from lpoker.accounts.records import Entry
from lpoker.bidding import Bid, Bidding, parse_short_bid
from lpoker.screens.club.host import deal_more, has_two_players, host
from lpoker.screens.club.ledger import show_ledger
from lpoker.screens.club.results import ask_stake, enter, last_stake, next_game
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, clear_side, confirm
from lpoker.screens.widgets.listing import is_move
from lpoker.screens.widgets.pads import BidPad
from lpoker.screens.widgets.picking import NameBar, list_players
from shared.errors import Refused
from shared.money import dollars
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import WHITE, Style
from shared.widgets.push_button import GO, draw_button

_STAKE = "$"
_VISITS = {keys.F3: show_ledger, keys.F5: host}
_HINTS = [("Enter", "Reveal"), (_STAKE, "Stake"), ("F3", "Ledger"), ("F5", "Host"), ("Esc", "Menu")]
_BOX = Area(3, SIDE.left, 7, SIDE.width)
_EXAMPLE = ["Type the start of the bidder's name,", "then the bid: 37 is three sevens."]


def take_final_bids(desk: Desk) -> None:
    stake, (books, desk.view.news) = 0, desk.files.books()
    while has_two_players(desk, books):
        if not (game := next_game(books, desk.files.game.games)):
            desk.view.frame("Final Bids")
            desk.console.centre(12, "Every game of this deal is played.", TEXT)
            if confirm(desk, "Deal more games for this table"):
                desk.view.clear()
                deal_more(desk)
            return
        form = _Form(desk, books, game, stake or last_stake(books))
        entry, stake = form.fill_in(), form.stake
        if entry and not (enter(desk, entry, books) and _goes_on(desk)):
            return
        books = desk.files.books()[0]


def _goes_on(desk: Desk) -> bool:
    desk.view.offer([("Enter", "Next game, or just type it"), ("Esc", "Menu")])
    desk.view.notice(desk.view.news)
    key = desk.view.wait(19, 53)
    if key == keys.ESCAPE:
        return False
    desk.view.news = ""
    if key.isalnum() or key in (_STAKE, keys.UP, keys.DOWN, *_VISITS):
        desk.typed_ahead = key
    return True


class _Form:
    def __init__(self, desk: Desk, books: Books, game: int, stake: int) -> None:
        self._desk, self._table, self._game, self.stake = desk, books.table, game, stake
        self._playing = playing = books.table.playing
        names = [books.table.names[player] for player in playing]
        self._bar = NameBar(desk, names, playing.index(books.leader(playing)))
        self._pad, self._text = BidPad(len(playing), top=14), ""

    def fill_in(self) -> Entry | None:
        """None after a visit to another screen, which may have changed the table."""
        desk = self._desk
        while True:
            self._draw()
            key = self._bar.key()
            if key == keys.ESCAPE and not self._text:
                raise Cancelled
            if key in _VISITS:
                _VISITS[key](desk)
                return None
            try:
                if key == keys.ENTER:
                    return self._entry()
                self._press(key)
            except Refused as refusal:
                desk.view.news = str(refusal)

    def _press(self, key: str) -> None:
        on_the_pad = None if is_move(key) else self._pad.edited(key, "") or keys.answered(key)
        if key == _STAKE:
            clear_side(self._desk, 11)
            self._desk.console.forget_buttons()
            with suppress(Cancelled):
                self.stake = ask_stake(self._desk, self.stake, row=12)
        elif on_the_pad:
            self._text = on_the_pad
        elif self._text and key in (keys.BACKSPACE, keys.ESCAPE):
            self._text = self._text[:-1] * (key == keys.BACKSPACE)
        elif keys.is_character(key) and (self._text or key.isdigit()):
            self._text = (self._text + key)[:12]
        elif complaint := self._bar.spell(key):
            raise Refused(complaint)

    def _bid(self) -> Bid:
        bid = parse_short_bid(self._text.strip())
        Bidding(len(self._playing), 0).call(bid)  # which refuses more than there are digits
        return bid

    def _entry(self) -> Entry:
        table, bidder = self._table, self._playing[self._bar.index]
        hands = table.number, table.deal, self._game, self._desk.files.game.numbers_in(self._game)
        rules = table.seating.rules
        return Entry(*hands, self._playing, bidder, self._bid(), 0, self.stake, rules).counted()

    def _draw(self) -> None:
        desk, console = self._desk, self._desk.console
        label = self._table.label(self._table.deal, self._game)
        desk.view.frame("Final Bids")
        list_players(desk, self._bar.names)
        self._bar.redraw()
        try:
            bid, count, go = f"bid {self._bid()}", str(self._bid().count), keys.ENTER
        except Refused:
            bid, count, go = f"bid {self._text}_", self._text, None
        console.box(_BOX, PANEL, SINGLE, f"Game {label}, for {dollars(self.stake)}")
        console.centre(5, self._bar.names[self._bar.index].strip(), Style(WHITE), _BOX)
        console.centre(7, bid, Style(WHITE), _BOX)
        console.write_lines(11, SIDE.left, _EXAMPLE, PANEL)
        self._pad.draw(console, count)
        draw_button(console, Area(21, SIDE.left, 2, 14), "Reveal", go, colour=GO)
        desk.view.offer(_HINTS)
        desk.view.tell()
