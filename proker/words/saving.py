"""Saving and loading, and the file chooser."""

from proker.words.phrase import Phrase

FILE_NAME = Phrase("Name", "Nom")
CHOOSER_KEYS = Phrase(
    "↑↓ or type a name   Return OK   Esc Cancel", "↑↓ ou tapez un nom   Entrée OK   Esc Annuler"
)
DELETE_KEY = Phrase("Del Delete", "Del Effacer")
BAD_NAME = Phrase("Type a plain file name, or pick one.", "Tapez un simple nom, ou choisissez.")
REPLACE = Phrase("{} exists. Replace it?", "{} existe. Le remplacer ?")
GAME_COLUMNS = Phrase("File|Game|Date|Hands|Money", "Fichier|Jeu|Date|Mains|Avoir")
UNREADABLE = Phrase("(cannot be read)", "(illisible)")
DELETE = Phrase("Delete {} for good?", "Effacer {} pour de bon ?")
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
CONFIG_LEFT = Phrase(
    "It is left as it is. The usual settings apply, and changes will not be saved.",
    "Il reste tel quel. Les réglages habituels s'appliquent, et ne seront pas sauvés.",
)
RETRY = Phrase(
    "Press Esc to give up, or another key to try again ...",
    "Esc pour renoncer, une autre touche pour réessayer ...",
)
NOT_SAVED = Phrase("Your game is not saved.", "Votre partie n'est pas sauvée.")
HISTORY_NOT_SAVED = Phrase("Your history is not saved.", "Votre historique n'est pas sauvé.")
