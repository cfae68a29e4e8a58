"""What a PDF puts on its pages, in points from the top left. It knows only the operators we use."""

import re
from typing import NamedTuple

from shared.printing.fonts import Font

WIDTH, HEIGHT = 612, 792  # US Letter


class Words(NamedTuple):
    text: str
    left: float
    base: float
    size: float
    face: str
    ink: tuple

    @property
    def right(self):
        if self.face == "Courier":
            return self.left + 0.6 * self.size * len(self.text)
        return self.left + Font(self.size, "Bold" in self.face).width(self.text)

    @property
    def top(self):
        return self.base - 0.75 * self.size

    @property
    def bottom(self):
        return self.base + 0.22 * self.size


class Line(NamedTuple):
    points: list
    ink: tuple
    thickness: float
    is_dashed: bool


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    ink: tuple


class Sheet:
    def __init__(self, content):
        self.words, self.lines, self.boxes = [], [], []
        ink = pen = (0, 0, 0)
        thickness, is_dashed, is_in_text = 1, False, False
        for row in content.splitlines():
            *operands, operator = re.findall(r"[^][\s]+", row)
            numbers = tuple(float(it) for it in operands if it[0] not in "/<")
            match operator, is_in_text:
                case ("BT", False) | ("ET", True):
                    is_in_text = not is_in_text
                case "Tm", True:
                    assert numbers[:4] == (1, 0, 0, 1), "the letters are slanted or stretched"
                    left, base = numbers[4], HEIGHT - numbers[5]
                case "Tf", _:
                    face, size = operands[0][1:], numbers[0]
                case "TJ", True:
                    text = bytes.fromhex(operands[0][1:-1]).decode("cp1252")
                    self.words.append(Words(text, left, base, size, face, ink))
                    left = self.words[-1].right
                case "rg", _:
                    ink = numbers
                case "RG", _:
                    pen = numbers
                case "w", _:
                    (thickness,) = numbers
                case "d", _:
                    is_dashed = len(numbers) > 1
                case "m", False:
                    path = [(numbers[0], HEIGHT - numbers[1])]
                case "l", False:
                    path.append((numbers[0], HEIGHT - numbers[1]))
                case "S", False:
                    self.lines.append(Line(path, pen, thickness, is_dashed))
                case "re", False:
                    x, y, width, height = numbers
                    path = x, HEIGHT - y - height, x + width, HEIGHT - y
                case "f", False:
                    self.boxes.append(Box(*path, ink))
                case _:
                    raise AssertionError(f"{row} is out of place")
        assert not is_in_text

    @property
    def texts(self):
        return [it.text.strip() for it in self.words if it.text.strip()]

    def find(self, text):
        (found,) = (it for it in self.words if it.text.strip() == text)
        return found


def sheets(pdf):
    return list(map(Sheet, re.findall(r"(?s)\nstream\n(.*?)\nendstream", pdf.decode("latin-1"))))
