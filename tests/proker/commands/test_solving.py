import json

import pytest


def test_analyze(command):
    holds = json.loads(command("proker", "analyze", "kH qh,Jh 10H", "2h", "--json")[1])["holds"]
    assert holds[:2] == [
        {"hold": "Kh Qh Jh Th", "ev": "919/47", "counts": [1, 1, 0, 0, 6, 6, 0, 0, 9, 24]},
        {"hold": "Kh Qh Jh Th 2h", "ev": "6/1", "counts": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]},
    ]
    assert len(holds) == 32
    assert "99.543904%" in command("proker", "return")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["analyze", "As Ks"], "five cards, not 2"),
        (["analyze", "As as 2c 3c 4c"], "twice"),
        (["analyze", "As 1s 2c 3c 4c"], "'1s' is not a card"),
        (["return", "--pays", "1,2,3"], "nine pays"),
        (["return", "--pays", "1000001,1,1,1,1,1,1,1,1"], "0 to 1,000,000"),
    ],
)
def test_wrong_usage(command, arguments, cause):
    status, _, errors = command("proker", *arguments)
    assert status == 2 and cause in errors
