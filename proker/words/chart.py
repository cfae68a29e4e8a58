"""The strategy chart: its screen, its legend, its exceptions, and its reasons for a hold."""

from proker.words.phrase import Phrase

CHART = Phrase("Strategy Chart", "Tableau de stratégie")
WORKING = Phrase("Working out the chart; Ctrl-C stops", "Calcul du tableau ; Ctrl-C arrête")
CHART_KEYS = Phrase(
    "↑↓ Move  Return Drill  ? Legend  E Exceptions  L Length  P PDF  Esc Back",
    "↑↓ Aller  Entrée Exercice  ? Légende  E Exceptions  L Taille  P PDF  Esc Fin",
)
MORE_KEY, EARLIER_KEY = Phrase("PgDn More", "PgDn Suite"), Phrase("PgUp Earlier", "PgUp Avant")
BACK_KEY = Phrase("Esc Back", "Esc Retour")
AT_MOST_LINES = Phrase("At most {} lines", "Au plus {} lignes")
LINE = Phrase("Line {}: {}", "Ligne {} : {}")
EXCEPTION = Phrase("An exception to line {}: {}", "Exception à la ligne {} : {}")
LINE_COMING = Phrase("The chart is being worked out ...", "Le tableau est en cours de calcul ...")

PAYS = Phrase("Pays per coin: {}", "Lots par pièce : {}")
PAYS_AT_FULL_BET = Phrase("Pays per coin at full bet: {}", "Lots par pièce à pleine mise : {}")
MACHINE_PAYS = Phrase("Pays for {}: {}", "Lots pour {} : {}")
RIGHT_FROM = Phrase("{}. The chart is good from {} to {}.", "{}. Le tableau vaut de {} à {}.")
CHART_FOR, PLAYED_ON = (
    Phrase("The chart for {}", "Le tableau de {}"),
    Phrase("Played on {}", "Joué sur {}"),
)
AN_HOUR = Phrase("That is {} an hour.", "Cela fait {} par heure.")
METER = Phrase("Meter: {}", "Compteur : {}")
WORTH = Phrase(
    "Return {} (perfect play {}): the chart loses {} points",
    "Rendement {} (jeu parfait {}) : le tableau perd {} point",
)
HOLD = Phrase("Hold the first that fits", "Gardez la première qui convient")
EXAMPLE = Phrase("Example (discards)", "Exemple (à jeter)")
DISCARDS = Phrase("Examples show the discards in brackets.", "Entre parenthèses : à jeter.")
STARRED = Phrase("* has an exception in the appendix.", "* a une exception en annexe.")
ANY_OTHER = Phrase("If no line of your section fits", "Si rien ne convient dans votre section")
OTHERWISE = Phrase("Otherwise hold only {} (line {})", "Sinon ne gardez que {} (ligne {})")
JUST_WILDS = Phrase("Hold only {} (line {})", "Ne gardez que {} (ligne {})")
CONTINUED = Phrase("{} (continued)", "{} (2e partie)")
CUT_OUT = Phrase(
    "Cut the card out along the dashes, and fold it along the thin lines.",
    "Découpez la carte le long des tirets, et pliez-la sur les traits fins.",
)

LEGEND = Phrase("How to read it", "Comment le lire")
RULES = (
    (
        Phrase("First line", "Première ligne"),
        Phrase(
            "Read down and stop at the first line that fits. Hold only the cards that it names. "
            "A flush or a straight or a full house is all five. Four of a kind is four.",
            "Descendez jusqu'à la première ligne qui convient. Ne gardez que les cartes qu'elle "
            "nomme. Une couleur ou une suite ou une main pleine : les cinq. Un carré : quatre.",
        ),
    ),
    (
        Phrase("Two ways", "Deux façons"),
        Phrase(
            "If a line fits in two ways, take the one that it names first. Failing that, take the "
            "higher cards, comparing from the top with the ace highest. If the ranks are the same, "
            "either will do.",
            "Si une ligne convient de deux façons, prenez celle qu'elle nomme en premier. Sinon "
            "prenez les cartes les plus fortes, en comparant depuis le haut, l'as en tête. Si les "
            "rangs sont les mêmes, peu importe.",
        ),
    ),
)
# By the number of wild cards in the deck.
WILD_RULES = {
    1: (
        Phrase("The joker", "Le joker"),
        Phrase(
            "Read only the section for your hand. Always hold the joker{}. It counts as a card: "
            "with three suited cards it makes four to a flush, and with a pair three of a kind. "
            "Ignore it when you check suits or gaps or high cards or ranks.",
            "Ne lisez que la section de votre main. Gardez toujours le joker{}. Il compte pour une "
            "carte : avec trois cartes assorties il en fait quatre pour une couleur, et avec une "
            "paire un brelan. Ignorez-le pour les enseignes, les trous et les rangs.",
        ),
    ),
    4: (
        Phrase("Deuces", "Les 2"),
        Phrase(
            "Count your deuces and read only that section. Always hold them{}. Each counts as a "
            "card: one with three suited cards makes four to a flush, and one with a pair three "
            "of a kind. Ignore them when you check suits or gaps or ranks.",
            "Comptez vos 2 et ne lisez que cette section. Gardez-les toujours{}. Chacun compte "
            "pour une carte : avec trois cartes assorties il en fait quatre pour une couleur, et "
            "avec une paire un brelan. Ignorez-les pour les enseignes, les trous et les rangs.",
        ),
    ),
}
UNLESS = Phrase(' unless the line says "discard"', ", sauf si la ligne dit « jetez »")
# Each is printed if the chart's English has the words that go before it.
TERMS = (
    ("high card", Phrase("High card", "Carte haute"), Phrase("{}.", "{}.")),
    (
        "suited",
        Phrase("Suited", "Assorties"),
        Phrase(
            "All of one suit. Unsuited is not all of one suit.",
            "Toutes de la même enseigne (♠ ou ♥ ou ♦ ou ♣). Non assorties : pas toutes.",
        ),
    ),
    (
        " to a",
        Phrase("Four to a ...", "Quatre cartes pour ..."),
        Phrase(
            'Four of the five cards of that hand, even with gaps. Likewise "three to" and '
            '"two to". A royal flush is 10 to A in one suit. In a straight the ace is high or low.',
            "Quatre des cinq cartes de cette main, même avec des trous. De même pour trois ou "
            "deux. La royale va du 10 à l'as, assortis. Dans une suite l'as est haut ou bas.",
        ),
    ),
    (
        "open-ended",
        Phrase("Open-ended", "Ouverte"),
        Phrase(
            "Four ranks in a row with no ace, such as 5-6-7-8.",
            "Quatre rangs qui se suivent, sans as, comme 5-6-7-8.",
        ),
    ),
    (
        "inside",
        Phrase("Inside", "Ventrale"),
        Phrase(
            "Four to a straight that only one rank completes: 5-6-8-9 or J-Q-K-A or A-2-3-4.",
            "Une suite qu'un seul rang complète : 5-6-8-9 ou J-Q-K-A ou A-2-3-4.",
        ),
    ),
    (
        " gap",
        Phrase("Gaps", "Trous"),
        Phrase(
            "The ranks missing between the cards that you hold. 5-6-7 has none. 5-6-8 has 1. "
            "Both 5-6-9 and A-3-5 have 2.",
            "Les rangs qui manquent entre les cartes gardées. 5-6-7 n'en a pas. 5-6-8 en a 1. "
            "5-6-9 et A-3-5 en ont 2.",
        ),
    ),
    (
        " with ",
        Phrase("With ...", "Avec ... / sans ..."),
        Phrase(
            'This is about the cards held, never the discards. For "above" and "below" the ace is '
            "highest.",
            "Il s'agit des cartes gardées, jamais des autres. Pour « au-dessus » et « sous », l'as "
            "est la plus forte.",
        ),
    ),
    (
        "kicker",
        Phrase("Kicker", "Kicker"),
        Phrase("One more card, which you hold too.", "Une carte de plus, que vous gardez aussi."),
    ),
)

EXCEPTIONS = Phrase("Appendix: penalty cards", "Annexe : cartes pénalisantes")
ABOUT_EXCEPTIONS = Phrase(
    "A card that you discard cannot be drawn again, so it can spoil a flush or a straight and tip "
    "a close decision. These exceptions matter most. Use one only when its line is the first that "
    'fits, and of two use the first. The "other cards" are those that you discard either way.',
    "Une carte jetée ne revient pas : elle peut gâter une couleur ou une suite, et faire pencher "
    "une décision serrée. Voici les exceptions qui comptent le plus. Chacune ne vaut que si sa "
    "ligne est la première qui convient ; entre deux, prenez la première. Les « autres cartes » "
    "sont celles que vous jetez dans les deux cas.",
)
NO_EXCEPTIONS = Phrase("No exception is worth learning.", "Aucune exception ne vaut la peine.")
EXCEPTION_COLUMNS = (
    Phrase("Line", "Ligne"),
    Phrase("Exception", "Exception"),
    EXAMPLE,
    Phrase("1 hand in", "1 main sur"),
    Phrase("Points", "Points"),
)
ABOUT_POINTS = Phrase(
    "Points are of return: 0.0010 is 10 cents in every $10,000 that you bet.",
    "Les points sont de rendement : 0,0010 fait 10 cents pour 10 000$ misés.",
)
EXCEPTION_WORTH = Phrase("1 hand in {}; worth {} points", "1 main sur {} ; vaut {} point")
INSTEAD = Phrase("Instead of {}, {}", "Plutôt que {}, {}")
HOLD_THESE, DRAW_FIVE = Phrase("hold {}", "gardez {}"), Phrase("draw five", "tirez cinq cartes")
DRAWING_FIVE = Phrase("drawing five", "tirer cinq cartes")
ALONE, A_SINGLE = Phrase("{} alone", "{} sans rien"), Phrase("just the {}", "seulement {}")
THE_CARD = Phrase("the {}", "{}")
IN_SUIT, OUT_OF_SUIT = Phrase("suited {}", "{} assortis"), Phrase("unsuited {}", "{} non assortis")
IF_OTHERS = Phrase(" if the other cards include {}", " avec, parmi les autres cartes, {}")
# By whether the sign is about a suit, and whether it is there.
SIGNS = {
    (False, True): Phrase("any {}", "un {}"),
    (False, False): Phrase("no {}", "aucun {}"),
    (True, True): Phrase("a card of the {}'s suit", "une de la même enseigne que {}"),
    (True, False): Phrase("no card of the {}'s suit", "aucune de la même enseigne que {}"),
}

BEFORE = Phrase("{}. Yours is only line {}: {}.", "{}. La vôtre n'est que ligne {} : {}.")
BEFORE_BRIEFLY = Phrase("{}. Yours is only line {}.", "{}. La vôtre n'est que ligne {}.")
NOT_LISTED = Phrase("{}. Your hold is not on the chart.", "{}. Votre choix n'est pas au tableau.")
NEEDLESS = Phrase("{}. Do not keep the {} with it.", "{}. Ne gardez pas {} en plus.")
NAMED_FIRST = Phrase(
    "{}. It fits in two ways: take the one named first.",
    "{}. Des deux façons, prenez la première nommée.",
)
HIGHER = Phrase(
    "{}. It fits in two ways: take the higher cards.",
    "{}. Des deux façons, prenez les cartes les plus fortes.",
)
SPOILS = Phrase(
    "An exception to line {}: the {} is a penalty card. Once discarded, it cannot help {} make {}.",
    "Exception à la ligne {} : {} est pénalisante. Une fois jetée, elle manque à {} pour {}.",
)
TIPS = Phrase(
    "An exception to line {}: the {} decides it. With {} in its place, the line would be right.",
    "Exception à la ligne {} : {} en décide. Avec {} à sa place, la ligne aurait raison.",
)
TOO_FINE = Phrase(
    "An exception to line {}: {} beats {}, by too little or too seldom to have a line.",
    "Exception à la ligne {} : {} bat {}, de trop peu ou trop rarement pour avoir sa ligne.",
)
NO_CARD = Phrase("a fresh hand", "une main neuve")
