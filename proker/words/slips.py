"""The question about pays that bear the marks of a slip."""

from proker.words.phrase import Phrase

IS_THAT_MEANT = Phrase("Check the Pays", "Vérifiez les lots")
GO_BACK = Phrase("Go back and change them", "Revenir les modifier")
PUT_RIGHT = Phrase(
    "Take the likely reading (return {})", "Prendre la lecture probable (rendement {})"
)
LIKELY = Phrase(
    "The likely reading: {}, for a bet of {}.", "Lecture probable : {}, pour une mise de {}."
)
WITH_METER = Phrase("Meter: {}.", "Compteur : {}.")
AS_TYPED = Phrase("They are as I typed them (return {})", "Ils sont tels que tapés (rendement {})")
OWN_ORDER = Phrase(
    "In your own game, each hand pays at least as much as the next.\n"
    "To change their order, press + in the list of games.",
    "Dans votre jeu, chaque main paie au moins autant que la suivante.\n"
    "Pour changer leur ordre, tapez + dans la liste des jeux.",
)
