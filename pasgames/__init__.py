"""The small games and toys. Each is one module, or a package whose `game` module has PROGRAM."""
