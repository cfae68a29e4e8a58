"""The ways a program ends early, each with its exit status."""


class FileProblem(Exception):
    """A file or device cannot be used. The message names it and the cause. Exit status 1."""


class DeviceProblem(FileProblem):
    """The system refused an operation, which says nothing about what the file holds."""

    def __init__(self, message: str, name: str, error_number: int | None) -> None:
        super().__init__(message)
        self.name, self.error_number = name, error_number


class NotAFile(FileProblem):
    def __init__(self, name: str, is_folder: bool) -> None:
        super().__init__(f"{name} is {'a folder' if is_folder else 'a device or pipe'}, not a file")
        self.name, self.is_folder = name, is_folder


class TooLarge(FileProblem):
    def __init__(self, name: str, limit: int) -> None:
        super().__init__(f"{name} is too large: the limit is {limit:,} bytes")
        self.name, self.limit = name, limit


class SeveralSpellings(FileProblem):
    def __init__(self, names: list[str]) -> None:
        super().__init__(f"{' and '.join(names)} are both here: remove or rename one")
        self.names = names


class UsageProblem(Exception):
    """The command line asks for something that cannot be done. Exit status 2."""


class NoInput(UsageProblem):
    """A tool was given nothing to work on, so its screen is wanted."""


class Refused(ValueError):
    """What the user typed cannot be used. The message says why."""


class EndOfInput(Exception):
    """No more keys will come, because a script of keys ran out."""


class Terminated(BaseException):
    """A signal or a hang-up ends the program. Like KeyboardInterrupt, it is not to be caught."""

    def __init__(self, signal_number: int) -> None:
        super().__init__(signal_number)
        self.status = 128 + signal_number
