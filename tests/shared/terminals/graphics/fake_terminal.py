"""A stand-in for a terminal that shows pictures, by kitty's protocol or by sixel."""

import re
import zlib
from base64 import b64decode

import pygame
import pyte

CELL = 10, 20
_TOKEN = re.compile(rb"(\x1b[_P].*?\x1b\\|\x1b\[>q|\x1b\[16t|\x1b\[c|\x1b\[\?1;1;0S)", re.DOTALL)
_ANSWERS = {
    "kitty": {b">q": "\x1bP>|kitty(0.26.5)\x1b\\", b"c": "\x1b[?62;c", b"G": "\x1b_Gi=31;OK\x1b\\"},
    "sixel": {
        b">q": "\x1bP>|XTerm(379)\x1b\\",
        b"c": "\x1b[?63;1;4c",
        b"?1;1;0S": "\x1b[?1;0;256S",
    },
    "plain": {b">q": "\x1bP>|VTE(7600)\x1b\\", b"c": "\x1b[?64;1;22c"},
    "silent": {},
}


def answers(kind, **changes):
    """By question. `c` is for the features, `G` for kitty's query and `t` for the cell."""
    found = dict(_ANSWERS[kind])
    if kind != "silent":
        found[b"16t"] = "\x1b[6;{1};{0}t".format(*CELL)
    names = {"c": b"c", "G": b"G", "t": b"16t", "S": b"?1;1;0S"}
    return found | {names[name]: answer for name, answer in changes.items()}


class _Text(pyte.Screen):
    """Text cuts a sixel picture out of its cells, and so does erasing."""

    def __init__(self, rows, columns):
        self.sixel_cells = {}
        super().__init__(columns, rows)

    def draw(self, text):
        for column in range(self.cursor.x, self.cursor.x + len(text)):
            self.sixel_cells.pop((self.cursor.y + 1, column + 1), None)
        super().draw(text)

    def erase_in_display(self, *how, **more):
        self.sixel_cells.clear()
        super().erase_in_display(*how, **more)


class GraphicsTerminal:
    """It is fed what a program sends, and gives its replies to `send`."""

    def __init__(self, answers, send, size=(25, 80)):
        self.text, self.questions = _Text(*size), []
        self.images, self.placements, self.sixels = {}, {}, []
        self._stream, self._answers, self._send = pyte.ByteStream(self.text), answers, send
        self._unfinished, self._upload = b"", None

    def feed(self, data):
        *whole, rest = _TOKEN.split(self._unfinished + data)
        cut = re.search(rb"\x1b([_P].*|\[[^A-Za-z]*)?\Z", rest, re.DOTALL)
        self._unfinished = cut[0] if cut else b""
        for part in [*whole, rest.removesuffix(self._unfinished)]:
            if part.startswith(b"\x1b_G"):
                self._kitty(*part[3:-2].partition(b";")[::2])
            elif part.startswith(b"\x1bP"):
                self._sixel(part)
            elif _TOKEN.fullmatch(part):
                self._answer(part[2:])
            else:
                self._stream.feed(part)

    def _answer(self, question):
        self.questions.append(question)
        if answer := self._answers.get(question):
            self._send(answer)

    @property
    def _place(self):
        return self.text.cursor.y + 1, self.text.cursor.x + 1

    def _kitty(self, control, payload):
        keys = dict(pair.split("=") for pair in control.decode().split(","))
        keys = {name: int(it) if it.isdigit() else it for name, it in keys.items()}
        if keys.get("a") == "q":
            return self._answer(b"G")
        assert keys["q"] == 2 and len(payload) <= 4096
        if keys.get("a", "t") == "t":
            self._upload = first, data = self._upload or (keys, bytearray())
            data += payload
            if not keys["m"]:
                pixels, size = zlib.decompress(b64decode(data)), (first["s"], first["v"])
                self.images[first["i"]] = pygame.image.frombytes(pixels, size, "RGB")
                self._upload = None
        elif keys["a"] == "p":
            assert keys["C"] == 1 and (keys["w"], keys["h"]) == (10 * keys["c"], 20 * keys["r"])
            part = self.images[keys["i"]].subsurface([keys[name] for name in "xywh"])
            self.placements[keys["i"], keys["p"]] = self._place, part
        elif keys["d"] == "i":
            del self.placements[keys["i"], keys["p"]]
        else:
            self.images.pop(keys["i"], None)
            self.placements = {at: it for at, it in self.placements.items() if at[0] != keys["i"]}
        return None

    def _sixel(self, codes):
        width, height = map(int, re.match(rb'\x1bP0;1;0q"1;1;(\d+);(\d+)', codes).groups())
        (top, left), rows, columns = self._place, height // CELL[1], width // CELL[0]
        assert top + rows <= self.text.lines, "the screen would scroll"
        self.sixels.append(codes)
        for row in range(rows):
            for column in range(columns):
                self.text.sixel_cells[top + row, left + column] = codes, row, column
        self.text.cursor_position(top + rows, left)

    def pictures(self, decode=None):
        """The pixels of each cell that shows a picture. `decode` reads a sixel picture."""
        cells = {}
        for (top, left), part in self.placements.values():
            for row in range(part.height // CELL[1]):
                for column in range(part.width // CELL[0]):
                    assert (top + row, left + column) not in cells, "two pictures overlap"
                    cells[top + row, left + column] = cell_of(part, row, column)
        for cell, (codes, row, column) in self.text.sixel_cells.items():
            cells[cell] = decode and cell_of(decode(codes), row, column)
        return cells


def cell_of(picture, row, column):
    part = picture.subsurface((column * CELL[0], row * CELL[1]), CELL)
    return pygame.image.tobytes(part, "RGB")
