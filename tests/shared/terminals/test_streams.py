import os
import sys

from shared.terminals import streams


def test_a_warning_that_nobody_reads_is_not_left_to_fail_again_at_exit(monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as unread, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", unread)
        streams.warn("dtq", "a warning")
        assert os.write(writer, b"more") == 4
