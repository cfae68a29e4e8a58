"""The line editor of version 1: a field of fixed width, in overtype until Ins is pressed."""

from shared.migration import keys


class Field:
    def __init__(self, limit: int) -> None:
        self._limit, self._is_inserting = limit, False
        self.set_text("")

    @property
    def text(self) -> str:
        return "".join(self._letters).rstrip(" ")

    def set_text(self, text: str) -> None:
        self._letters = list(text.ljust(self._limit + 1)[: self._limit + 1])
        self._cursor = min(len(text), self._limit)

    def press(self, key: str) -> None:
        letters, at = self._letters, self._cursor
        if key in keys.TEXT:
            if at == self._limit or (self._is_inserting and len(self.text) == self._limit):
                return
            if self._is_inserting:
                letters.insert(at, letters.pop())
            letters[at], at = key, at + 1
        elif key == "<Delete>" or (key == keys.BACKSPACE and at):
            at = at if key == "<Delete>" else at - 1
            del letters[at]
            letters.append(" ")
        elif key == "<Insert>":
            self._is_inserting = not self._is_inserting
        moves = {"<Left>": at - 1, "<Right>": at + 1, "<Home>": 0, "<End>": len(self.text)}
        self._cursor = max(0, min(moves.get(key, at), self._limit))
