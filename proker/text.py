"""Every word on the screen, in English and French. Code page 437 has no capital E grave."""

from typing import NamedTuple

from shared.errors import Refused


class Phrase(NamedTuple):
    english: str
    french: str

    def said(self, french: bool, *values: object) -> str:
        filling = [value.said(french) if isinstance(value, Phrase) else value for value in values]
        return self[french].format(*filling)


class Complaint(Refused):
    """A refusal that can be put in either language. As a plain error it is in English."""

    def __init__(self, phrase: Phrase, *values: object) -> None:
        super().__init__(phrase.said(False, *values))
        self.phrase, self.values = phrase, values


CATEGORIES = (
    Phrase("Royal flush", "Quinte royale"),
    Phrase("Straight flush", "Quinte flush"),
    Phrase("Four of a kind", "Carré"),
    Phrase("Full house", "Main pleine"),
    Phrase("Flush", "Couleur"),
    Phrase("Straight", "Suite"),
    Phrase("Three of a kind", "Brelan"),
    Phrase("Two pair", "Deux paires"),
    Phrase("Jacks or better", "Valets ou mieux"),
    Phrase("Nothing", "Rien"),
)
GADGETS = (
    Phrase("Prob * PayOffs", "Prob * Lots"),
    Phrase("Probability", "Probabilité"),
    Phrase("Wins", "Gains"),
    Phrase("PayOffs", "Lots"),
    Phrase("%", "%"),
    Phrase("Total", "Total"),
    Phrase("Easy Total", "Total simple"),
)
ANY_WIN = Phrase("Any win", "Tout gain")
EXPECTED = Phrase("Expected", "Espérance")
YOUR_BET = Phrase("Your bet", "Votre mise")
DOLLARS = Phrase("${}", "{}$")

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
MISTAKES = Phrase("Replay Mistakes", "Revoir les erreurs")

RETURN = Phrase("Return", "Entrée")
DEAL = Phrase("Deal", "Donner")
DRAW = Phrase("Draw", "Tirer")
KEEP = Phrase("Keep", "Garder")
REPLAY = Phrase("Replay", "Rejouer")
CHECK = Phrase("Check", "Vérifier")
BACK = Phrase("Back", "Retour")
BEST_CHOICE = Phrase("Best Choice", "Meilleur choix")
BEST_KEY = Phrase("B", "M")
KEEP_KEY = Phrase("Return K", "Entrée G")
HIGHER = Phrase("Higher than {}", "Plus haut que {}")
LOWER = Phrase("Lower than  {}", "Plus bas que  {}")
HELD = Phrase("HELD", "GARDE")
TO_BEAT = Phrase("to beat", "à battre")
AT_STAKE = Phrase("At stake", "En jeu")
OWED = Phrase("You owe {}", "Vous devez {}")

HAND_NUMBER = Phrase("Hand {}", "Main {}")
SHARE_WON = Phrase("Won {}", "Gagnées {}")
MONEY = Phrase("Money {}", "Avoir {}")
BET = Phrase("Bet {}", "Mise {}")
RISK_WINNINGS = Phrase("Risk {}", "Risque {}")
ACCURACY = Phrase("Coach: {} right", "Justes : {}")

PLACE_BET = Phrase(
    "Place your bet with the arrows, then press Return to deal.",
    "Misez avec les flèches, puis Entrée pour donner.",
)
BET_LIMIT = Phrase("The bet can be from {} to {}.", "La mise va de {} à {}.")
CHOOSE_CARDS = Phrase(
    "Choose the cards to hold with 1-5, then press Return to draw.",
    "Choisissez les cartes à garder avec 1-5, puis Entrée pour tirer.",
)
WON = Phrase("{}! You win {}.", "{} ! Vous gagnez {}.")
LOST = Phrase("No win this time.", "Pas de gain cette fois.")
NEXT_HAND = Phrase("Return deals again.", "Entrée redonne.")
KEEP_OR_RISK = Phrase("Keep, or Risk it to double?", "Garder ou doubler ?")
RISK_WON = Phrase("{} wins: now {}.", "{} gagne : déjà {}.")
RISK_LOST = Phrase("{} loses the lot.", "{} fait tout perdre.")
RISK_AGAIN = Phrase("{} is equal: try again.", "{} : égalité, on recommence.")
KEPT = Phrase("You keep {}.", "Vous gardez {}.")
BROKE = Phrase("Game over: no money is left.", "Partie finie : plus d'argent.")
LAST_HAND = Phrase("Game over: that was the last hand.", "Partie finie : dernière main.")
COMPUTER_PLAYS = Phrase("Any key stops the computer.", "Une touche arrête l'ordinateur.")
YOUR_TURN = Phrase("The computer has stopped. Over to you.", "L'ordinateur s'arrête. A vous.")
NOT_NOW = Phrase(
    "That key does nothing now. The keys are at the lower right; ? gives help.",
    "Cette touche ne sert pas ici. Voyez en bas à droite ; ? donne l'aide.",
)
RULES_LOCKED = Phrase(
    "The rules cannot change during a game: Restart it first.",
    "Les règles ne changent pas en cours de partie : recommencez-la d'abord.",
)
ONLY_AT_BET = Phrase(
    "A game can be saved only while you place your bet.",
    "On ne peut sauver la partie qu'au moment de miser.",
)
NO_HAND = Phrase(
    "No hand has been dealt. Press A to type one in.",
    "Aucune main n'est donnée. Tapez A pour en saisir une.",
)
NEW_GAME = Phrase("A new game begins.", "Une nouvelle partie commence.")
LEFT_GAME = Phrase("The last one is in {}.", "La précédente est dans {}.")

COACH_ON = Phrase("The coach will check each hold.", "Le conseiller vérifiera chaque choix.")
COACH_OFF = Phrase("The coach is off.", "Le conseiller se tait.")
YOU_HELD = Phrase("You held", "Votre choix")
BETTER = Phrase("Better was", "Meilleur choix")
COST = Phrase("That cost you {} on average.", "Cela vous coûte {} en moyenne.")
COST_IN_CHANCE = Phrase("That cost you {} of your chance.", "Cela vous coûte {} de chances.")
RIGHT = Phrase("Right: no hold is better.", "Juste : aucun choix n'est meilleur.")
NOT_YET = Phrase("Not the best. X marks the cards.", "Il y a mieux : voyez les X.")
NO_MISTAKES = Phrase(
    "There is no mistake to replay. C turns the coach on and off.",
    "Aucune erreur à revoir. C allume et éteint le conseiller.",
)
TRY_AGAIN = Phrase(
    "A replay, for no money: which cards would you hold now?",
    "Reprise sans enjeu : quelles cartes gardez-vous ?",
)
NO_CARDS = Phrase("nothing", "rien")
HOLDS_HEADING = Phrase("   Hold            Expected   Win", "   Garder         Espérance  Gain")
HOLDS_FOOT = Phrase(
    "Per $1 bet. ► is your hold.  Press any key ...",
    "Pour 1$ misé. ► est votre choix.  Appuyez sur une touche ...",
)
LIST_KEYS = Phrase("↑↓ Choose   Return Replay   Esc Back", "↑↓ Choisir  Entrée Revoir  Esc Retour")
HAND_EXAMPLE = Phrase("Five cards, as in As Ks 10h 9d 2c", "Cinq cartes, comme As Ks 10h 9d 2c")
SUIT_LEGEND = Phrase(
    "s ♠  h ♥  d ♦  c ♣     Return Analyze   Esc Back",
    "s ♠  h ♥  d ♦  c ♣    Entrée Analyser   Esc Retour",
)
NOT_A_CARD = Phrase(
    "'{}' is not a card, such as As or 10h.", "« {} » n'est pas une carte (As, 10h)."
)
NOT_FIVE = Phrase("A hand is five cards, not {}.", "Une main a cinq cartes, pas {}.")
CARD_TWICE = Phrase("{} is there twice.", "{} y est deux fois.")
NO_ROOM = Phrase("That cannot be typed here.", "Cela ne peut pas être tapé ici.")

WHO_PLAYS = Phrase("Who plays", "Qui joue")
HUMAN = Phrase("Human", "Humain")
COMPUTER = Phrase("Computer", "Ordinateur")
LANGUAGE = Phrase("Language", "Langue")
ENGLISH = Phrase("English", "Anglais")
FRENCH = Phrase("French", "Français")
SHOW_BEST = Phrase("Display the best cards", "Montrer le meilleur choix")
AIM = Phrase("Best Choice goes for", "Le meilleur choix vise")
AIM_PAYOFF = Phrase("Payoff", "Espérance")
AIM_CHANCE = Phrase("Chance", "Chance")
NO = Phrase("No", "Non")
YES = Phrase("Yes", "Oui")
LAST_CARD = Phrase("Last Card: least % to risk", "Dernière carte : % minimum")
EIGHT_COUNT = Phrase("With the 8: times to risk", "Avec le 8 : nombre de fois")
RISK = Phrase("Risk", "Risque")
RISKS = (
    Phrase("With the 8", "Avec le 8"),
    Phrase("With Last Card", "Dernière carte"),
    Phrase("No Risk", "Sans risque"),
)
EQUAL_CARD = Phrase("Equal Card", "Carte égale")
EQUAL_CARDS = (Phrase("Win", "Gagne"), Phrase("Lose", "Perd"), Phrase("Restart", "Recommence"))
HAND_LIMIT = Phrase("Nb Hand (0: no limit)", "Mains (0 : sans limite)")
CREDIT = Phrase("Credit Max (0: none)", "Crédit max (0 : aucun)")
EXACT_RETURN = Phrase("Exact return with perfect play: {}", "Rendement exact en jeu parfait : {}")
OK = Phrase("OK", "OK")
LOAD = Phrase("Load", "Charger")
SAVE = Phrase("Save", "Sauver")
CANCEL = Phrase("Cancel", "Annuler")
PRESET_NAMES = (Phrase("1 9/6", "1 9/6"), Phrase("2 8/5", "2 8/5"), Phrase("3 6/5", "3 6/5"))
FORM_KEYS = Phrase(
    "↑↓ Move  ←→ Change  0-9 Type  Return Accept  Esc Cancel",
    "↑↓ Aller  ←→ Changer  0-9 Taper  Entrée OK  Esc Annuler",
)
AT_MOST = Phrase("Type a number from 0 to {}.", "Tapez un nombre de 0 à {}.")

LOAD_RULES = Phrase("Load Rules", "Charger des règles")
SAVE_RULES = Phrase("Save Rules", "Sauver les règles")
FILE_NAME = Phrase("Name", "Nom")
CHOOSER_KEYS = Phrase(
    "↑↓ or type a name   Return OK   Esc Cancel", "↑↓ ou tapez un nom  Entrée OK  Esc Annuler"
)
BAD_NAME = Phrase("Type a plain file name, or pick one.", "Tapez un simple nom, ou choisissez.")
REPLACE = Phrase("{} exists. Replace it?", "{} existe. Le remplacer ?")
YES_OR_NO = Phrase("Y Yes   N No", "O Oui   N Non")
ANY_KEY = Phrase("Press any key ...", "Appuyez sur une touche ...")
SAVED = Phrase("Saved as {}.", "Sauvé dans {}.")
LOADED = Phrase("{} is loaded.", "{} est chargé.")
SET_ASIDE = Phrase("The unreadable one is kept as {}.", "L'illisible est gardé dans {}.")
CONFIG_UNUSED = Phrase(
    "The usual settings apply. The file will be kept under another name.",
    "Les réglages habituels s'appliquent. Le fichier sera gardé sous un autre nom.",
)
NOT_FOUND = Phrase("{} was not found.", "{} est introuvable.")
NOT_OURS = Phrase(
    "{} is damaged, or is not a PROKER {} file.",
    "{} est abîmé, ou n'est pas un fichier PROKER ({}).",
)
BAD_VALUE = Phrase(
    "{} is damaged: '{}' is missing or impossible.", "{} est abîmé : « {} » manque ou est faux."
)
TOO_NEW = Phrase("{} was made by a newer version.", "{} vient d'une version plus récente.")

ABOUT_TEXT = Phrase(
    "PROKER {}\n\nAn independent recreation of the poker trainer that\n"
    "Christian Warren wrote for the Amiga in 1992 and 1993.\n\n"
    "It plays Jacks or Better, and ten more games. The odds\n"
    "are exact: the draws are counted, never sampled.",
    "PROKER {}\n\nRecréation indépendante du jeu d'entraînement au poker\n"
    "écrit pour l'Amiga par Christian Warren en 1992 et 1993.\n\n"
    "Valets ou mieux, et dix autres jeux. Les chances sont\n"
    "exactes : les tirages sont comptés, jamais estimés.",
)
HELP_TEXT = Phrase(
    """\
Bet, and take five cards. Hold any of them and draw the rest,
once. A pair of jacks or better pays. Where the rules allow
Risk, guess higher or lower to double a win; the ace is low.

Arrows  Bet, or higher and lower    Return  Deal, draw, keep
1 to 5  Hold or release a card      B, M    Best Choice
F1-F7   What the table shows        K, G    Keep
H       Rank all 32 holds           A       Analyze any hand
C       Coach on or off             R       Replay mistakes
S, L    Save or load a game         Q       Quit
X D I   Chart, drills, history      Z       Study, other games
Esc     The menus

The mouse works on cards, gadgets and menus.""",
    """\
Misez et recevez cinq cartes. Gardez-en, et tirez les autres
une fois. Une paire de valets ou mieux paie. Au Risque, dites
plus haut ou plus bas pour doubler un gain ; l'as est bas.

Flèches Miser, plus haut ou bas     Entrée  Donner, tirer
1 à 5   Garder ou rendre une carte  M, B    Meilleur choix
F1-F7   Ce que montre le tableau    G, K    Garder le gain
H       Classer les 32 choix        A       Analyser une main
C       Conseiller oui ou non       R       Revoir les erreurs
S, L    Sauver, charger la partie   Q       Quitter
X D I   Tableau, exercices, bilan   Z       Etude, autres jeux
Esc     Les menus

La souris agit sur les cartes, les boutons et les menus.""",
)
