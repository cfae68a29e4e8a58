"""What is wrong with a glass."""

from proker.words.phrase import Phrase

ON_LINE = Phrase("Line {}: {}", "Ligne {} : {}")
NOT_A_HAND = Phrase(
    "'{}' is not a hand and its pay, such as 'full house 9' or 'four 7 with A-4 160'.",
    "« {} » n'est pas une main et son lot, comme « full house 9 » ou « four 7 with A-4 160 ».",
)
NOT_A_PAY = Phrase(
    "'{}' is not a pay. It is a whole number from 0 to {}, as in 'flush 6'.",
    "« {} » n'est pas un lot. C'est un nombre entier de 0 à {}, comme dans « flush 6 ».",
)
NO_METERS = Phrase(
    "A glass has coins, not dollars. A meter belongs to a machine, as in --meter 'four A=190'.",
    "Une vitre a des pièces, pas des dollars. Un compteur se donne avec la machine.",
)
BY_SUIT = Phrase(
    "A hand that depends on its suit cannot be solved.",
    "Une main qui dépend de son enseigne ne peut pas être calculée.",
)
BY_ORDER = Phrase(
    "A hand that depends on the order of its cards cannot be solved.",
    "Une main qui dépend de l'ordre des cartes ne peut pas être calculée.",
)
TWO_WILDS = Phrase(
    "Two kinds of wild card at once cannot be solved.",
    "Deux sortes de cartes frimes à la fois ne peuvent pas être calculées.",
)
OTHER_WILD = Phrase(
    "Only deuces or one joker can be wild: 'wild deuces' or 'wild joker'.",
    "Seuls les 2 ou un joker peuvent être frimes : « wild deuces » ou « wild joker ».",
)
NEEDS_WILD = Phrase(
    "{} needs wild cards: add the line 'wild deuces' or 'wild joker'.",
    "{} demande des cartes frimes : ajoutez la ligne « wild deuces » ou « wild joker ».",
)
TWICE = Phrase("Line {} gives that already.", "La ligne {} le donne déjà.")
NEVER_PAID = Phrase(
    "{} would never be paid, since any such hand fits a line that pays more.",
    "{} ne serait jamais payée : une autre ligne paie toujours plus.",
)
BAD_COINS = Phrase(
    "The coins are a whole number from 1 to {}, as in 'coins 5'.",
    "Les pièces sont un nombre entier de 1 à {}, comme dans « coins 5 ».",
)
BAD_TITLE = Phrase(
    "A name has 1 to {} characters that DOS can show, as in 'name Aces and Eights'.",
    "Un nom a de 1 à {} caractères que DOS sait afficher, comme « name Aces and Eights ».",
)
TOO_LONG = Phrase("That hand names too many ranks.", "Cette main nomme trop de rangs.")
TOO_MANY = Phrase("A glass has at most {} hands.", "Une vitre a au plus {} mains.")
EMPTY = Phrase(
    "The glass has no hand. Give each a line, such as 'royal flush 800'.",
    "La vitre n'a aucune main. Donnez une ligne à chacune, comme « royal flush 800 ».",
)
NOT_TEXT = Phrase(
    "Save the glass as plain text, in UTF-8.", "Sauvez la vitre en texte brut, en UTF-8."
)
