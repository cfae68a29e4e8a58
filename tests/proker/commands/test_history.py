from proker.saving.history import history_file
from proker.study.history import History, Tally


def test_a_new_player_is_told_when_the_history_begins(command):
    said = "Your history begins with the first hand that you play unaided.\n"
    assert command("proker", "history") == (0, said, "")


def test_the_history_as_a_table_and_for_a_spreadsheet(command, tmp_path):
    history = History({"pair": Tally(20, 15, 12.5, 2.5)}, [Tally(20, 15, 12.5, 2.5)])
    history_file(tmp_path).update(lambda _: history)
    assert command("proker", "history")[1].splitlines() == [
        "The best hold was           Hands     Right    Errors cost     Of each bet",
        "One pair                       20     75.0%         $12.50         12.500%",
        "In all                         20     75.0%         $12.50         12.500%",
        "All your games together. Each hand counts at its own bet and pays.",
    ]
    assert command("proker", "history", "--csv")[1] == (
        "decisions,hands,right,dollars_lost,return_lost_percent\n"
        "pair,20,15,12.50,12.5000\n"
        "all,20,15,12.50,12.5000\n"
        "stretch 1,20,15,12.50,12.5000\n"
    )
