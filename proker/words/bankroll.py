"""The bankroll."""

from proker.words.phrase import Phrase

BANKROLL = Phrase("Bankroll", "Capital")
WORKING = Phrase("Working out the risk; Ctrl-C stops", "Calcul du risque ; Ctrl-C arrête")
HANDS, BET, LINES = Phrase("Hands", "Mains"), Phrase("Bet", "Mise"), Phrase("Lines", "Lignes")
RISK, CASH_BACK = Phrase("Risk", "Risque"), Phrase("Cash back", "Remise")
BANKROLL_KEYS = Phrase("←→ Hands   ↑↓ Bankroll   Esc Back", "←→ Mains   ↑↓ Capital   Esc Retour")
TO_TYPE = Phrase("A red letter lets you type that figure.", "Une lettre rouge permet de le taper.")
TYPING = Phrase("Type it, and Return. Esc leaves it.", "Tapez, puis Entrée. Esc annule.")

PLAN = Phrase("{} deals, with {} cash back", "{} donnes, avec {} de remise")
ENDLESS = Phrase("For ever, with {} cash back", "Sans fin, avec {} de remise")
A_BET_IS = Phrase(
    "A bet is all that you stake on a hand, such as $1.25 for five quarters.",
    "Une mise est tout l'enjeu d'une main, comme 1,25$ pour cinq pièces de 0,25$.",
)
EACH_DEAL = Phrase("Each deal takes {} of them.", "Chaque donne en prend {}.")
BETS, ONE_BET = Phrase("{} bets", "{} mises"), Phrase("{} bet", "{} mise")

RISK_WITH = Phrase(
    "With {}, the risk of running out is {}.", "Avec {}, le risque de tout perdre est de {}."
)
BRING = Phrase("For a risk of {}, bring {}.", "Pour un risque de {}, apportez {}.")
BRING_ABOUT = Phrase(
    "For a risk of {}, bring about {} (from {} to {}).",
    "Pour un risque de {}, apportez environ {} (de {} à {}).",
)
TOO_RARE = Phrase(
    "For a risk of {}, bring more than {}: the simulation is too coarse.",
    "Pour un risque de {}, apportez plus de {} : simulation trop grossière.",
)
GIVE_OR_TAKE, TINY = Phrase("{} ± {}", "{} ± {}"), Phrase("under {}", "moins de {}")
RESULTS = Phrase(
    "Broke or not, 9 full sessions in 10 end from {} to {}.",
    "Même à crédit, 9 séances entières sur 10 vont de {} à {}.",
)
MIDDLE = Phrase(
    "The average is {}, and half end at {} or worse.",
    "La moyenne est {}, et la moitié finissent à {} ou pire.",
)
DEVIATION = Phrase(
    "The standard deviation of what one bet wins is {} bets.",
    "L'écart type du gain d'une mise est de {} mises.",
)
EXACT = Phrase("Exact, for perfect play.", "Chiffres exacts, en jeu parfait.")
ESTIMATED = Phrase(
    "For perfect play. Any margin of error is shown.",
    "En jeu parfait. Toute marge d'erreur est indiquée.",
)
SIMULATED = Phrase(
    "The risk is simulated: {} sessions, within its margin 19 times in 20.",
    "Le risque est simulé : {} séances, dans sa marge 19 fois sur 20.",
)
FOR_EVER = Phrase(
    "To play for ever with a risk of {}, you need {}.",
    "Pour jouer sans fin avec un risque de {}, il faut {}.",
)
NO_EDGE = Phrase(
    "With a return of {}, no bankroll lasts for ever.",
    "Avec un rendement de {}, aucun capital ne dure sans fin.",
)
THOUSANDS = Phrase("{}k", "{}k")
SPREAD_PLOT = Phrase("Share of sessions, by result", "Part des séances, par résultat")
RUIN_PLOT = Phrase("Risk, by bankroll", "Risque, selon le capital")

NEEDS_RISK = Phrase(
    "The risk must be a percentage from 0.01 to 99, such as 5.",
    "Le risque doit être un pourcentage de 0,01 à 99, comme 5.",
)
NEEDS_DOLLARS = Phrase(
    "{} must be a sum from $0.01 to {}.", "{} : il faut une somme de 0,01$ à {}."
)
TOO_ODD = Phrase(
    "These pays are too unusual to work out so many hands. Try fewer.",
    "Ces lots sont trop inhabituels pour calculer tant de mains. Essayez-en moins.",
)
TOO_WIDE = Phrase(
    "The pays are too large to work out so many hands. Try fewer.",
    "Les lots sont trop gros pour calculer tant de mains. Essayez-en moins.",
)
