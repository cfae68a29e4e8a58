"""HANGMAN in version 1, which had keys for the levels and the lists, and logged each word."""

from string import ascii_uppercase
from unicodedata import combining, normalize

from pasgames.hangman.rules import Level, Round, Run
from shared.errors import Refused
from shared.migration import keys
from shared.migration.duel import Duel
from shared.migration.log import Log
from shared.migration.switching import FOR_TWO

_GUESSES, _OTHER_LIST = (*ascii_uppercase, keys.ENTER, keys.SPACE), "<F3>"


def _in_capitals(text: str) -> str:
    letters = "".join(it for it in normalize("NFKD", text) if not combining(it))
    return letters.upper().replace("Æ", "AE")


def _parse_secret(text: str) -> str:
    word = _in_capitals(text)
    if len(text) < 2 or len(word) > 10 or not (word.isascii() and word.isalpha()):
        raise Refused
    return word


def _guess(log: Log, now: Round, key: str) -> None:
    def parse(text: str) -> str:
        if len(word := _in_capitals(text)) != len(now.word):
            raise Refused
        return word

    guess = log.ask_or_back("word", parse, 12) if key == keys.SPACE else key
    if guess and key != keys.ENTER:
        now.guess(guess)


def _spare_keys(word: str, typed: list[str]) -> list[str]:
    """The rest of a word that was being spelt out, which "Another word?" ignored."""
    letters = "".join(key for key in typed if key != keys.ENTER)
    begun = max(n for n in range(len(word) + 1) if letters.endswith(word[:n]))
    rest = list(word[begun:]) if begun > 1 else []
    if typed[-2:-1] == [keys.ENTER]:
        return [keys.ENTER, *(key for letter in rest for key in (letter, keys.ENTER))]
    return [*rest, keys.ENTER] if rest else []


class _Alone:
    def __init__(self, log: Log) -> None:
        self._log, self._level, self._streak, self._dealt = log, Level.ANY, 0, 0
        self._uses_own = log.fact("has own words", False)
        self._choices = [*"0123", _OTHER_LIST] if self._uses_own else [*"0123"]

    def _key(self, wanted: list[str]) -> str:
        key = self._log.one_of([*wanted, *self._choices])
        if key.isdigit():
            self._level = Level(int(key))
            self._log.options["level"] = self._level.name
        self._uses_own ^= key == _OTHER_LIST
        return key

    def play_word(self) -> str:
        """Returns the key that ended it."""
        log, typed = self._log, list[str]()
        self._dealt += 1
        now = Round(log.fact(f"word {self._dealt}", ""))
        if not now.word and log.is_at_end:  # a crash came between the key and the word
            log.leave()
        log.require(now.is_sound() and len(now.word) <= 10)
        log.position = Run(now, self._streak, self._level, "your words" if self._uses_own else "")
        while not now.is_over:
            typed.append(key := self._key([*_GUESSES, *(() if now.tried else FOR_TWO)]))
            if key in _GUESSES:
                _guess(log, now, key)
                typed = [] if key == keys.SPACE else typed
            elif not now.tried:
                return key
        self._streak, log.position = self._streak + 1 if now.is_won else 0, None
        log.finish(now.is_won, self._streak or None)
        spare = _spare_keys(now.word, typed)
        while (key := self._key([*"YN", keys.ENTER, *FOR_TWO, *spare[:1]])) in spare[:1]:
            del spare[0]
        return log.leave() if key == "N" else key


def replay(log: Log) -> None:
    alone = _Alone(log)
    while alone.play_word() not in FOR_TWO:
        pass
    duel = Duel(log)
    for setter, solver in duel.turns():
        duel.hand_over()
        log.position = now = Round(log.ask("secret", _parse_secret))
        duel.hand_over()
        while not now.is_over:
            _guess(log, now, log.one_of(_GUESSES))
        duel.finish(solver if now.is_won else setter)
