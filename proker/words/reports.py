"""The history, the table of returns and the computer's runs."""

from proker.words.phrase import Phrase

NO_HISTORY = Phrase(
    "Your history begins with the first hand that you play unaided.",
    "Votre historique commence à la première main jouée sans aide.",
)
HISTORY_COLUMNS = Phrase(
    "The best hold was|Hands|Right|Errors cost|Of each bet",
    "Le bon choix était|Mains|Justes|Coût|Par mise",
)
HISTORY_TERMS = Phrase(
    "All your games together. Each hand counts at its own bet and pays.",
    "Toutes vos parties ensemble. Chaque main compte à sa mise et ses lots.",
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
    "{}: a progressive breaks even at {} a coin.", "{} : un progressif s'équilibre à {} par pièce."
)
ALWAYS_EVEN = Phrase(
    "{}: whatever it pays, this table returns the bet.",
    "{} : quel que soit son lot, cette table rend la mise.",
)
METER_BREAKS_EVEN = Phrase(
    "{}: a meter breaks even at {}{}.", "{} : le compteur s'équilibre à {}{}."
)
NEEDS_NO_METER = Phrase(
    "{}: no meter is needed to break even{}.", "{} : l'équilibre est atteint sans compteur{}."
)
COUNTING_CASH_BACK = Phrase(", with cash back", ", remise comprise")
WITH_CASH_BACK = Phrase(
    "With cash back, the return is {}.", "Avec la remise, le rendement est de {}."
)
WITH_MULTIPLIERS = Phrase(
    "With the sixth coin and its multipliers, the return is {}.",
    "Avec la sixième pièce et ses multiplicateurs, le rendement est de {}.",
)
SLOWLY = Phrase("Slowly", "Lentement")
QUICKLY = Phrase("Quickly", "Vite")
AT_ONCE = Phrase("{} hands at once", "{} mains d'un coup")
RUN_COLUMNS = Phrase("Hand|Came|Perfect play", "Main|Sorties|Jeu parfait")
RUN_SUMMARY = Phrase(
    "{} hands: bet {}, result {}. Return {}, against {} for perfect play.",
    "{} mains : misé {}, résultat {}. Rendement {}, pour {} en jeu parfait.",
)
RUN_RISK = Phrase(
    "That is before Risk. Risk made {}, so the result in all is {}.",
    "Cela, hors Risque. Le Risque a fait {}, soit en tout {}.",
)
RUN_FOR_CHANCE = Phrase(
    "The computer went for any win, which returns less than perfect play.",
    "L'ordinateur a visé tout gain, ce qui rend moins que le jeu parfait.",
)
