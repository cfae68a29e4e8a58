"""Keys that depend on what the screen shows."""


def until(words, keys, first=""):
    def script(console):
        yield first
        for _ in range(300):
            if words in console.text():
                return
            yield keys(console) if callable(keys) else keys
        raise AssertionError(f"{words!r} never showed")

    return script
