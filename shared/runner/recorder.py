"""--record: each key is in the file before the program acts on it."""

from contextlib import suppress
from pathlib import Path

from shared.errors import FileProblem
from shared.runner import replay
from shared.saving import files

_ROOM_FOR_A_NOTE = 200


class Recorder:
    def __init__(self, path: Path, program: str, seed: int) -> None:
        self._path, self._so_far = path, replay.Replay(program, seed, [])
        replay.save(path, self._so_far)
        with files.reporting(path.name, "written"):
            self._file = files.retrying(lambda: path.open("ab", buffering=0))
        self.stopped = ""  # why it is no longer recording

    def add(self, key: str | None) -> None:
        if self.stopped:
            return
        word = replay.spell_keys([key]).encode()
        try:
            if len(self._so_far.inputs) >= replay.INPUT_LIMIT:
                self._stop(f"at the limit of {replay.INPUT_LIMIT:,} keys")
            elif self._file.tell() + len(word) > replay.SIZE_LIMIT - _ROOM_FOR_A_NOTE:
                self._stop(f"at the limit of {replay.SIZE_LIMIT:,} bytes")
            else:
                self._file.write(word.rstrip(b"\n"))
                self._so_far.inputs.append(key)
        except OSError as error:
            self.stopped = f"the recording stopped early: {error.strerror}"

    def _stop(self, where: str) -> None:
        self.stopped = f"the recording stopped {where}"
        self._file.write(f"\n# {self.stopped}\n".encode())

    def close(self) -> None:
        """The file is whole already. Written again, it is shorter and easier to read."""
        self._file.close()
        if not self.stopped:
            with suppress(FileProblem):
                replay.save(self._path, self._so_far)
