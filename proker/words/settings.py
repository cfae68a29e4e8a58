"""The windows of preferences and rules."""

from proker.words.phrase import Phrase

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
EXACT_RETURN = Phrase(
    "Return with perfect play, before Risk: {}", "Rendement en jeu parfait, hors Risque : {}"
)
PRESET_NAMES = (Phrase("1 9/6", "1 9/6"), Phrase("2 8/5", "2 8/5"), Phrase("3 6/5", "3 6/5"))
LOAD_RULES = Phrase("Load Rules", "Charger des règles")
SAVE_RULES = Phrase("Save Rules", "Sauver les règles")
OTHER_GAME = Phrase("G Another game", "G Autre jeu")
FOR_COINS = Phrase(
    "The pays are for {} coins. Return before Risk: {}",
    "Lots pour {} pièces. Rendement hors Risque : {}",
)
RETURN_IS = Phrase("Return {}.", "Rendement {}.")
RETURN_BEFORE_RISK = Phrase("Return {} before Risk.", "Rendement {} hors Risque.")
