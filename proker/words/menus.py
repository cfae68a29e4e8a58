"""The menus, why an item is dimmed, and About and Help."""

from proker.words.phrase import Phrase

PROJECT = Phrase("Project", "Projet")
PREFERENCES = Phrase("Preferences", "Préférences")
TRAINER = Phrase("Trainer", "Entraîneur")
RESTART = Phrase("Restart a Game", "Recommencer")
ABOUT = Phrase("About", "A propos")
HELP = Phrase("Help", "Aide")
QUIT = Phrase("Quit", "Quitter")
CHANGE_PREFS = Phrase("Change Prefs", "Changer les préférences")
CHANGE_RULES = Phrase("Change Rules", "Changer les règles")
LOAD_GAME = Phrase("Load a Saved Game", "Charger une partie")
SAVE_GAME = Phrase("Save your Game", "Sauver la partie")
ALL_HOLDS = Phrase("All 32 Holds", "Les 32 choix")
TYPE_A_HAND = Phrase("Analyze a Hand", "Analyser une main")
COACH = Phrase("Coach", "Conseiller")
MISTAKES = Phrase("Your Mistakes", "Vos erreurs")
RESTART_NOW = Phrase(
    "Start a new game? This one is kept.", "Commencer une nouvelle partie ? Celle-ci est gardée."
)
CHOOSE_GAME = Phrase("Choose a Game", "Choisir un jeu")
HISTORY = Phrase("Your History", "Votre historique")
RETURNS = Phrase("Table of Returns", "Table des rendements")
COMPUTER_SPEED = Phrase("The Computer Plays", "L'ordinateur joue")
RULES_LOCKED = Phrase(
    "The rules cannot change during a game: Restart it first.",
    "Les règles ne changent pas en cours de partie : recommencez-la d'abord.",
)
ONLY_AT_BET = Phrase(
    "That can be done only while you place your bet.",
    "Cela ne se fait qu'au moment de miser.",
)
NO_HAND = Phrase(
    "No hand has been dealt. Press A to type one in.",
    "Aucune main n'est donnée. Tapez A pour en saisir une.",
)
ABOUT_TEXT = Phrase(
    "PROKER {}\n\nAn independent recreation of the poker trainer that\n"
    "Christian Warren wrote for the Amiga in 1992 and 1993.\n\n"
    "It plays Jacks or Better, and many more games. The odds\n"
    "are exact: the draws are counted, never sampled.",
    "PROKER {}\n\nRecréation indépendante du jeu d'entraînement au poker\n"
    "écrit pour l'Amiga par Christian Warren en 1992 et 1993.\n\n"
    "Valets ou mieux, et d'autres jeux. Les chances sont\n"
    "exactes : les tirages sont comptés, jamais estimés.",
)
