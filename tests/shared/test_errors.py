import pytest

from shared.errors import Terminated


@pytest.mark.parametrize(("signal", "status"), [(1, 129), (15, 143)], ids=["hang-up", "kill"])
def test_a_signal_gives_the_status_that_a_shell_would(signal, status):
    assert Terminated(signal).status == status
