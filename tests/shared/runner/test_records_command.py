from shared.saving.records import Record, records_file


def test_records_are_listed_without_a_screen(command):
    assert command("shelf", "records") == (0, "No records yet. Play a round of a small game.\n", "")
    assert command("shelf", "records", "--json") == (0, "{}\n", "")
    records_file().update(lambda _: {"guessit": Record(2, 1, 5), "boggle": Record(1, 0)})
    listed = "BOGGLE    Played 1  Won 0\nGUESSIT   Played 2  Won 1  Best 5 tries\n"
    assert command("shelf", "records") == (0, listed, "")
