"""The ways a program ends early, each with its exit status."""


class FileProblem(Exception):
    """A file or device cannot be used. The message names it and the cause. Exit status 1."""


class DeviceProblem(FileProblem):
    """The system refused an operation, which says nothing about what the file holds."""


class UsageProblem(Exception):
    """The command line asks for something that cannot be done. Exit status 2."""


class Refused(ValueError):
    """What the user typed cannot be used. The message says why."""


class EndOfInput(Exception):
    """No more keys will come, because a script of keys ran out."""


class Terminated(BaseException):
    """A signal or a hang-up ends the program. Like KeyboardInterrupt, it is not to be caught."""

    def __init__(self, signal_number: int) -> None:
        super().__init__(signal_number)
        self.status = 128 + signal_number
