import subprocess

import pytest


@pytest.fixture
def read(tool):
    """A PDF's text, as another's reader finds it."""

    def read(pdf, *flags):
        command = [tool("pdftotext"), "-enc", "UTF-8", *flags, "-", "-"]
        done = subprocess.run(command, input=pdf, capture_output=True, check=True)
        return done.stdout.decode()

    return read
