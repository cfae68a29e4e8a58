"""History.json: a player's tallies of decisions, and their list of mistakes."""

from pathlib import Path

from proker.poker.parsing import parse_hand
from proker.saving import saves
from proker.saving.members import read_variant, variant_member
from proker.study.history import KINDS, MOST_MISTAKES, MOST_STRETCHES, History, Mistake, Tally
from shared.saving.json_file import Value, json_file
from shared.saving.players import FIRST, Player
from shared.saving.saved_file import SavedFile

FILE, VERSION = "History.json", 2


def history_members(history: History) -> dict[str, object]:
    return {
        "kinds": {kind: tally._asdict() for kind, tally in history.kinds.items()},
        "trend": [tally._asdict() for tally in history.trend],
        "mistakes": [
            {"game": variant_member(variant), "hand": " ".join(map(str, hand)), "hold": hold}
            for variant, hand, hold in history.mistakes
        ],
    }


def _tally(stored: Value) -> Tally:
    hands = stored["hands"].whole(1, 10**12)
    lost = (stored[name].number(0, 1e18) for name in ("dollars", "bets"))
    return Tally(hands, stored["right"].whole(0, hands), *lost)


def _mistake(stored: Value) -> Mistake:
    variant = read_variant(stored)
    hold = stored["hold"].whole(0, 31) if "hold" in stored and not stored["hold"].is_null else None
    return Mistake(variant, stored["hand"].text(lambda hand: parse_hand(hand, variant)), hold)


def _history(stored: Value) -> History:
    kinds = stored["kinds"].members()
    stored["kinds"].require(kinds.keys() <= KINDS.keys())
    return History(
        {kind: _tally(kinds[kind]) for kind in KINDS if kind in kinds},
        list(map(_tally, stored["trend"].items(MOST_STRETCHES))),
        list(map(_mistake, stored["mistakes"].items(MOST_MISTAKES))),
    )


def history_file(folder: Path, player: Player = FIRST) -> SavedFile[History]:
    path = saves.data_file(player.place(folder), FILE)
    return json_file(path, _history, history_members, 500_000, VERSION)
