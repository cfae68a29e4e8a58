"""The main screen: its gadgets, buttons, status line and blue line."""

from proker.words.phrase import Phrase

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
PER_DOLLAR = Phrase("{} {} per $1", "{} {} par $")
EXPECTED = Phrase("Expected", "Espérance")
YOUR_BET = Phrase("Your bet", "Votre mise")
DOLLARS = Phrase("${}", "{}$")
RETURN = Phrase("Return", "Entrée")
DEAL = Phrase("Deal", "Donner")
DRAW = Phrase("Draw", "Tirer")
KEEP = Phrase("Keep", "Garder")
REPLAY = Phrase("Replay", "Rejouer")
BEST_CHOICE = Phrase("Best Choice", "Meilleur choix")
BEST_KEY = Phrase("B", "M")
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
NEW_GAME = Phrase("A new game begins.", "Nouvelle partie.")
LEFT_GAME = Phrase("L lists the last one.", "L retrouve l'autre.")
LAST_GAME = Phrase("Your last game", "Votre dernière partie")
OFFER = Phrase("Hands {}   Money {}", "Mains {}   Avoir {}")
CONTINUE = Phrase("Space continues it", "Espace la reprend")
CONTINUED = Phrase("Your last game goes on.", "Votre dernière partie reprend.")
DRAW_FIVE = Phrase(
    "Best Choice holds nothing: Return draws five new cards.",
    "Le meilleur choix ne garde rien : Entrée tire cinq cartes.",
)
LOW_PAIR = Phrase("No win: the pair is below {}.", "Pas de gain : paire sous les {}.")
NO_DRAW = Phrase("Five cards, no draw", "5 cartes, sans tirage")
NO_DRAW_SHORT = Phrase("No draw", "Sans tirage")
