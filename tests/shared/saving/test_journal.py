from shared.saving import files
from shared.saving.journal import Journal


def test_a_file_made_read_only_after_a_commit_waits_until_it_is_writable(tmp_path, monkeypatch):
    def protect_at_the_commit(source, target):
        replace(source, target)
        path.chmod(0o444)

    path, journal, replace = tmp_path / "A.DAT", Journal(tmp_path, "x"), files.replace
    path.write_bytes(b"old")
    with monkeypatch.context() as patch:
        patch.setattr(files, "replace", protect_at_the_commit)
        journal.commit({path: b"new"})
    assert "A.DAT is write-protected" in journal.delay
    assert (path.read_bytes(), journal.read(path, 9)) == (b"old", b"new")
    path.chmod(0o644)
    with journal.opened():
        assert (path.read_bytes(), journal.delay) == (b"new", "")
