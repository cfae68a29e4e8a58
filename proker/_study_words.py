"""The words of the Study menu's windows, in English and French."""

from proker.text import Phrase

STUDY = Phrase("Study", "Etude")
GAMES = Phrase("Choose a Game", "Choisir un jeu")
CHART = Phrase("Strategy Chart", "Tableau de stratégie")
DRILLS = Phrase("Drills", "Exercices")
HISTORY = Phrase("Your History", "Votre historique")
RETURNS = Phrase("Table of Returns", "Table des rendements")
BANKROLL = Phrase("Bankroll", "Cagnotte")
COMPUTER = Phrase("The Computer Plays", "L'ordinateur joue")
PICK_KEYS = Phrase("↑↓ Choose   Return OK   Esc Back", "↑↓ Choisir   Entrée OK   Esc Retour")
WORKING = Phrase("Working it out ... Esc gives up.", "Calcul en cours ... Esc pour renoncer.")

CHART_KEYS = Phrase(
    "↑↓ Move  Return Drill  L Length  P PDF  ? How to read it  Esc Back",
    "↑↓ Aller  Entrée Exercice  L Longueur  P PDF  ? Lecture  Esc Retour",
)
AT_MOST_LINES = Phrase("At most {} lines", "Au plus {} lignes")
LINE = Phrase("Line {}: {}", "Ligne {} : {}")
EXCEPTION = Phrase("An exception to line {}: {}", "Exception à la ligne {} : {}")
LINE_COMING = Phrase("The chart is being worked out ...", "Le tableau est en cours de calcul ...")
RIGHT = Phrase("Right.", "Juste.")

CLOSE = Phrase("Close decisions", "Décisions serrées")
ONE_LINE = Phrase("One line of the chart", "Une ligne du tableau")
PAST = Phrase("Your past mistakes ({})", "Vos erreurs passées ({})")
DRILL = Phrase(
    "A drill, for no money: {} right of {}. Which cards would you hold?",
    "Exercice sans enjeu : {} justes sur {}. Que gardez-vous ?",
)
NEXT = Phrase("Next", "Suivante")
DRILLED = Phrase("You had {} right of {}.", "Vous avez {} réponses justes sur {}.")
ALL_LEARNT = Phrase("No mistake is left to learn in this game.", "Plus d'erreur à revoir à ce jeu.")
NONE_CLOSE = Phrase("This table has no close decisions.", "Pas de décision serrée avec ces lots.")

NO_HISTORY = Phrase(
    "Your history begins with the first hand that you play unaided.",
    "Votre historique commence à la première main jouée sans aide.",
)
HISTORY_NOT_SAVED = Phrase("Your history is not saved.", "Votre historique n'est pas sauvé.")
HISTORY_COLUMNS = Phrase(
    "The best hold was|Hands|Right|Errors cost|Of the return",
    "Le bon choix était|Mains|Justes|Coût|En rendement",
)
IN_ALL = Phrase("In all", "En tout")
TREND = Phrase(
    "Right in each {} hands, from 50% to 100%; the latest on the right",
    "Justes par série de {} mains, de 50% à 100% ; la dernière à droite",
)
HISTORY_KEYS = Phrase("E Export as CSV   Esc Back", "E Exporter en CSV   Esc Retour")

RETURN_COLUMNS = Phrase("Hand|Pays|Chance|Once in|Return", "Main|Lot|Chance|Une fois sur|Rendement")
ALL_EXACT = Phrase(
    "All exact, for perfect play. Variance {}, standard deviation {} bets.",
    "Tout est exact, en jeu parfait. Variance {}, écart type {} mises.",
)
BREAKS_EVEN = Phrase(
    "A progressive breaks even when the royal pays {} a coin.",
    "Un progressif s'équilibre quand la royale paie {} par pièce.",
)
ALWAYS_EVEN = Phrase(
    "This table returns the bet whatever the royal pays.",
    "Ces lots rendent la mise quel que soit celui de la royale.",
)

PLAN = Phrase("{} hands at {}, with {} to play with", "{} mains à {}, avec {} en poche")
EXACTLY = Phrase(
    "Exact:      on average {}, with a standard deviation of {}.",
    "Exact :     en moyenne {}, avec un écart type de {}.",
)
SIMULATED = Phrase(
    "Simulated:  of {} such sittings, 9 in 10 end from {} to {};",
    "Simulé :    sur {} séances, 9 sur 10 finissent entre {} et {} ;",
)
RUIN = Phrase(
    "            {} end ahead; {} (± {}) run out of money on the way.",
    "            {} gagnent ; {} (± {}) sont ruinées en route.",
)
SPREAD_PLOT = Phrase("Results, if money never runs out", "Résultats, sans limite d'argent")
RUIN_PLOT = Phrase("Risk of ruin, by bankroll", "Risque de ruine selon la cagnotte")
BANKROLL_KEYS = Phrase("←→ Hands   ↑↓ Bankroll   Esc Back", "←→ Mains   ↑↓ Cagnotte   Esc Retour")

SLOWLY = Phrase("Slowly", "Lentement")
QUICKLY = Phrase("Quickly", "Vite")
AT_ONCE = Phrase("{} hands at once", "{} mains d'un coup")
AT_BET_ONLY = Phrase("Finish this hand first.", "Finissez d'abord cette main.")
RUN_COLUMNS = Phrase("Hand|Came|Expected", "Main|Sorties|Attendues")
RUN_SUMMARY = Phrase(
    "{} hands: bet {}, result {}. Return {}, against {} expected.",
    "{} mains : misé {}, résultat {}. Rendement {}, pour {} attendu.",
)
