"""The bankroll."""

from proker.words.phrase import Phrase

BANKROLL = Phrase("Bankroll", "Cagnotte")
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
