"""The menu's help."""

from shared.runner.help import Help, show_help
from shared.runner.program import Context

HELP = Help(
    (
        "Choose a program with the arrows, or point at it.",
        "Press Enter, or click, to run it.",
        "Esc comes back here, and your game waits for you.",
    ),
    """
# In the menu, and in every game that has them
F1   Help
F2   Two players
F3   Options
Esc  Leave

# In the menu
F4   Who is playing. Each player has their own records and games.
F5   The household's scores
1-5  List one kind of program, and 0 them all. A letter jumps to a name.
""",
)


def explain(context: Context) -> None:
    show_help(context.console, "the shelf", HELP)
