import pytest

from shared.errors import TooLarge
from shared.saving.json_file import Damaged, json_file, parsed


@pytest.fixture
def note(tmp_path):
    return json_file(
        tmp_path / "note.json",
        lambda stored: stored["text"].text(str),
        lambda text: {"text": text} if text else None,
    )


def test_a_file_has_its_version_and_then_a_line_for_each_member(note):
    note.update(lambda _: "hi")
    assert note.path.read_bytes() == b'{\n "version": 1,\n "text": "hi"\n}\n'


def test_with_nothing_to_hold_there_is_no_file(note):
    for text in ("hi", "", ""):
        note.update(lambda _, text=text: text)
        assert note.path.exists() == bool(text)


def test_a_file_is_saved_and_read_up_to_100_000_bytes(note):
    note.update(lambda _: "x")
    longest = "x" * (100_001 - note.path.stat().st_size)
    note.update(lambda _: longest)
    with pytest.raises(TooLarge):
        note.update(lambda _: longest + "x")
    assert note.read() == longest


READERS = {
    "list": lambda stored: len(stored.items(2, 1)),
    "number": lambda stored: stored.number(0, 2),
    "word": lambda stored: stored.word(["on", "off"]),
}


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        ("list", {b"[0]": 1, b"[0, 0]": 2}, [b"[]", b"[0, 0, 0]", b'"ab"']),
        ("number", {b"0": 0, b"0.5": 0.5, b"2": 2}, [b"-1", b"2.5", b"NaN", b"true", b'"1"']),
        ("word", {b'"on"': "on", b'"off"': "off"}, [b'"On"', b'""', b"1"]),
    ],
)
def test_a_value_of_another_type_or_out_of_range_is_damage(kind, good, bad):
    assert {data: READERS[kind](parsed(data, "A")) for data in good} == good
    for data in bad:
        with pytest.raises(Damaged, match="A is damaged"):
            READERS[kind](parsed(data, "A"))
