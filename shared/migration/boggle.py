"""BOGGLE in version 1, where a guess that came again was counted."""

import re
from contextlib import suppress

from pasgames.boggle.rules import ORIGINAL, Match, Round, new_round
from shared.errors import Refused
from shared.migration import keys
from shared.migration.duel import Duel
from shared.migration.log import Log
from shared.migration.parsing import bare_digits
from shared.migration.switching import FOR_TWO, TwoWillPlay, watch_for_two


def _parse(text: str) -> str:
    if not re.fullmatch("[0-9]{4}", code := bare_digits(text)):
        raise Refused
    return code


def _crack(log: Log, now: Round, is_alone: bool) -> None:
    while not now.is_won:
        watch = watch_for_two if is_alone and not now.guesses else None
        now.guess(log.ask("guess", _parse, intercept=watch))


def replay(log: Log) -> None:
    with suppress(TwoWillPlay):
        while True:
            log.position = now = new_round(ORIGINAL, log.chance)
            _crack(log, now, is_alone=True)
            log.finish(True, now.count)
            if (key := log.one_of([*"YN", keys.ENTER, *FOR_TWO])) == "N":
                log.leave()
            watch_for_two(key)
    duel = Duel(log)
    log.position = match = Match(ORIGINAL)
    for setter, solver in duel.turns():
        duel.hand_over()
        match.round = now = Round(log.ask("code", _parse))
        duel.hand_over()
        _crack(log, now, is_alone=False)
        is_level = match.to_beat in (0, now.count)
        duel.finish(None if is_level else solver if now.count < match.to_beat else setter)
        log.position = match = match.following()
