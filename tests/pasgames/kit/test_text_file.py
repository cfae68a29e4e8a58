import pytest

from pasgames.kit.text_file import read_text
from shared.errors import FileProblem


@pytest.mark.parametrize(
    "data", [b"Zo\xc3\xab", b"\xef\xbb\xbfZo\xc3\xab", b"Zo\xc3\xab\x1a\0\xe5"]
)
def test_a_text_is_read_as_editors_save_it(tmp_path, data):
    (tmp_path / "notes").write_bytes(data)
    assert read_text(tmp_path / "notes", 100) == "Zoë"


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "utf-16"])
def test_another_encoding_is_not_guessed_at(tmp_path, encoding):
    (tmp_path / "notes").write_bytes("Zoë".encode(encoding))
    with pytest.raises(FileProblem, match="save it as UTF-8"):
        read_text(tmp_path / "notes", 100)
