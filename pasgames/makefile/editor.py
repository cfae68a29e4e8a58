"""What each line and key does to the list. Every change is saved before it is reported."""

import os
from collections.abc import Callable
from pathlib import Path

from pasgames.kit import word_file, word_list
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD, GOOD
from pasgames.kit.waiting import Stopped, show_or_stop
from pasgames.kit.word_file import MOST_WORDS, NAME
from pasgames.makefile.screen import KEYBOARD, OTHER_LIST, Notebook, draw_whose_list
from shared.errors import FileProblem, Refused
from shared.saving import files
from shared.screen import keys
from shared.widgets.line_editor import LineEditor
from shared.widgets.retry import insist
from shared.wording import counted

_HINTS = [("Enter", "Add; alone, it ends"), ("-word", "Remove"), ("<file", "Import")]
_FULL = f"A list holds at most {MOST_WORDS:,} words."


def _removal(word: str) -> str:
    return f"OK or Enter removes {word}."


class Editor:
    def __init__(self, ui: UI) -> None:
        self._ui, self._notebook = ui, Notebook()
        self.words: list[str] = []
        self.kept: Path | None = None
        self.put_away: Path | None = None
        self.has_changed = False
        self._unsaved: dict[str, None] = {}
        self._skipped: list[str] = []  # why each refused line of a paste was refused

    def run(self) -> None:
        ui = self._ui
        ui.say("Type words for HANGMAN, of up to ten letters each.")
        self._load()
        self._draw()
        with ui.console.scrolling(keys.PAGE_UP, keys.PAGE_DOWN):
            while ui.ask.text("Next word?", self._take_line, 60, _HINTS, self._intercept, KEYBOARD):
                self._refresh()

    def _load(self) -> None:
        try:
            self.words = word_file.read(files.find(self._ui.folder, NAME)) or []
        except FileProblem as problem:
            self._ui.say(f"{problem}. It will be kept aside.", BAD)

    def _draw(self) -> None:
        ui = self._ui
        self._notebook.draw(ui.console, self.words)
        draw_whose_list(ui.console, self.words, word_file.last_put_away(ui.folder))
        ui.status(f"Words {len(self.words)}")

    def _refresh(self) -> None:
        """The words of one paste are saved together, before any of them is shown."""
        if self._ui.console.is_pasting:
            return
        if self._unsaved:
            new, self._unsaved, is_first = list(self._unsaved), {}, not self.words
            try:
                self._add(new)
                whose = " HANGMAN now plays with your list, not its own." if is_first else ""
                self._ui.say(f"{new[-1]} is added and saved.{whose}")
            except Refused as refusal:
                self._skipped.insert(0, str(refusal))
        if self._skipped:
            skipped, self._skipped = self._skipped, []
            count = f"Skipped {len(skipped):,} lines. " if len(skipped) > 1 else ""
            self._ui.say(count + skipped[0], BAD)
        self._draw()

    def _intercept(self, key: str, editor: LineEditor) -> bool:
        if key != keys.ENTER and (self._unsaved or self._skipped):  # a paste may end in mid-line
            self._refresh()
        if key in (keys.PAGE_UP, keys.PAGE_DOWN):
            self._notebook.turn(back=key == keys.PAGE_UP)
        elif key == OTHER_LIST:
            self._switch_lists()
        elif (place := keys.clicked_at(key)) and (word := self._notebook.words_shown.get(place)):
            editor.set_text(f"-{word}")
            self._ui.say(_removal(word))
            KEYBOARD.draw(self._ui.console, editor.text)
        else:
            if editor.text_after(key) != editor.text:
                self._ui.withdraw(_removal(editor.text[1:]))
            return False
        self._draw()
        return True

    def _take_line(self, line: str) -> bool:
        """False for the empty line. What is refused in a paste is reported at the paste's end."""
        try:
            self._obey(line)
        except Refused as refusal:
            if not (self._ui.console.is_pasting or self._unsaved or self._skipped):
                raise
            self._skipped.append(str(refusal))
        return bool(line)

    def _obey(self, line: str) -> None:
        if line.startswith("<"):
            self._import(line[1:].strip(' "'))
        elif line.startswith("-"):
            self._remove(line[1:].strip())
        elif line:
            if (word := word_list.parse_word(line)) in self.words:
                raise Refused(f"{word} is in the list already. -{word} would remove it.")
            self._unsaved[word] = None

    def _import(self, name: str) -> None:
        if not name:
            raise Refused("Type < and the name of a text file, such as <animals.txt.")

        def show(share: float) -> None:
            show_or_stop(self._ui, f"Reading the list: {share:.0%}. Any key stops.")

        try:
            found = word_list.read(self._ui.folder / os.path.expanduser(name), progress=show)
        except Stopped:
            raise Refused("Stopped. Nothing was added.") from None
        except FileProblem as problem:
            raise Refused(f"{problem}.") from None
        finally:
            self._ui.say("")
        known = set(self.words)
        new = [word for word in found.words if word not in known]
        sample = word_list.even_sample(new, MOST_WORDS - len(self.words))
        if new and not sample:
            raise Refused(_FULL)
        self._add(sample)
        if len(sample) < len(new):
            offered = counted(len(new), "word")
            self._ui.say(f"Added an even sample that fits: {len(sample):,} of {offered}.")
        else:
            self._ui.say(f"Added {len(new):,}. {found.remark}", BAD if found.skipped else GOOD)

    def _add(self, new: list[str]) -> None:
        def add(words: list[str]) -> list[str]:
            known = set(words)
            longer = words + [word for word in new if word not in known]
            if len(longer) > MOST_WORDS:
                raise Refused(_FULL)
            return longer

        self._save(add)
        self._notebook.show_the_end()

    def _remove(self, typed: str) -> None:
        if (word := word_list.in_capitals(typed)) not in self.words:
            raise Refused(f"{typed[:20]!r} is not in the list.")
        self._save(lambda words: [other for other in words if other != word])
        self._ui.say(f"{word} is removed.")

    def _save(self, edit: Callable[[list[str]], list[str]]) -> None:
        folder, is_first = self._ui.folder, not self.has_changed
        self._ui.say("")  # or the last success would stand under a failure
        self.words, kept = insist(
            self._ui.console, lambda: word_file.change(folder, edit, back_up=is_first)
        )
        self.kept, self.put_away, self.has_changed = self.kept or kept, None, True

    def _switch_lists(self) -> None:
        ui, folder = self._ui, self._ui.folder
        try:
            if self.words:
                self.put_away, self.words = word_file.put_away(folder), []
                ui.say(f"HANGMAN has its own words again. Yours are in {self.put_away.name}.")
            elif word_file.bring_back(folder):
                self.put_away = None
                ui.say("HANGMAN plays with your list again.")
                self._load()
            else:
                ui.say("HANGMAN has its own words until you add one.")
        except FileProblem as problem:
            ui.say(f"{problem}.", BAD)
