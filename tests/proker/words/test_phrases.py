from importlib import import_module
from pkgutil import iter_modules
from string import Formatter

import pytest

import proker.words
from proker.words import chart, glass
from proker.words.phrase import Phrase
from shared.screen.glyphs import GLYPHS
from shared.widgets.popup import TEXT_WIDTH

PHRASES = [
    phrase
    for module in iter_modules(proker.words.__path__, "proker.words.")
    for value in vars(import_module(module.name)).values()
    if isinstance(value, tuple)
    for phrase in ([value] if isinstance(value, Phrase) else value)
    if isinstance(phrase, Phrase)
]
WRAPPED = [*vars(chart).values(), *vars(glass).values()]  # filled to where they are shown


@pytest.mark.parametrize("phrase", PHRASES, ids=lambda phrase: phrase.english[:20])
def test_french_is_complete_and_printable(phrase):
    blanks = [
        [name for _, name, _, _ in Formatter().parse(words) if name is not None] for words in phrase
    ]
    assert bool(phrase.french) == bool(phrase.english) and blanks[0] == blanks[1]
    assert set("".join(phrase)) <= GLYPHS | {"\n"}
    assert phrase in WRAPPED or all(
        len(line) <= (TEXT_WIDTH if "\n" in words else 80)
        for words in phrase
        for line in words.split("\n")
    )
