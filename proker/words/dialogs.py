"""What many windows say."""

from proker.words.phrase import Phrase

OK = Phrase("OK", "OK")
LOAD = Phrase("Load", "Charger")
SAVE = Phrase("Save", "Sauver")
CANCEL = Phrase("Cancel", "Annuler")
YES = Phrase("Yes", "Oui")
NO = Phrase("No", "Non")
CHECK = Phrase("Check", "Vérifier")
BACK = Phrase("Back", "Retour")
TITLED = Phrase("{}: {}", "{} : {}")
ANY_KEY = Phrase("Press any key ...", "Appuyez sur une touche ...")
YES_OR_NO = Phrase("Y Yes   N No", "O Oui   N Non")
NO_ROOM = Phrase("That cannot be typed here.", "Cela ne peut pas être tapé ici.")
FORM_KEYS = Phrase(
    "↑↓ Move  ←→ Change  0-9 Type  Return Accept  Esc Cancel",
    "↑↓ Aller  ←→ Changer  0-9 Taper  Entrée OK  Esc Annuler",
)
AT_MOST = Phrase("Type a number from 0 to {}.", "Tapez un nombre de 0 à {}.")
WHOLE_ONLY = Phrase(
    "Whole numbers only, up to {}. Backspace types it again.",
    "Un nombre entier, jusqu'à {}. Retour arrière pour le retaper.",
)
NOT_TAKEN = Phrase("That was not taken: {} stays.", "Ce nombre est refusé : {} reste.")
PICK_KEYS = Phrase("↑↓ Choose   Return OK   Esc Back", "↑↓ Choisir   Entrée OK   Esc Retour")
WORKING = Phrase("Working it out ... Esc gives up.", "Calcul en cours ... Esc pour renoncer.")
