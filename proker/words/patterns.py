"""Players' names for holds. No list has a comma, which could be read as "and" or as "or"."""

from collections.abc import Collection, Iterable

from proker.words.phrase import Phrase
from shared.cards import ACE, JACK, KING, QUEEN, Card

NOTHING = Phrase("", "")
AND, OR = Phrase(" and ", " et "), Phrase(" or ", " ou ")
NUMBERS = {
    2: Phrase("two", "deux"),
    3: Phrase("three", "trois"),
    4: Phrase("four", "quatre"),
}

FOUR_ALIKE, THREE_ALIKE = Phrase("four of a kind", "carré"), Phrase("three of a kind", "brelan")
FOUR_OF, THREE_OF = Phrase("four ", "carré "), Phrase("three ", "brelan ")
PAIR_OF = Phrase("pair of ", "paire ")
PLURALS = {rank: Phrase(f"{rank}s", f"de {rank}") for rank in range(2, JACK)} | {
    JACK: Phrase("jacks", "de valets"),
    QUEEN: Phrase("queens", "de dames"),
    KING: Phrase("kings", "de rois"),
    ACE: Phrase("aces", "d'as"),
}
AMONG = Phrase("{} ({})", "{} ({})")
KICKED = Phrase("{} plus a kicker ({})", "{} plus un kicker ({})")
TWO_PAIR, PAIR = Phrase("two pair", "deux paires"), Phrase("one pair", "une paire")
HIGH_PAIR, LOW_PAIR = Phrase("high pair", "paire haute"), Phrase("low pair", "paire basse")

DRAW = Phrase("{} to {}", "{} cartes pour {}")
ROYAL = Phrase("a royal flush", "une quinte royale")
STRAIGHT_FLUSH = Phrase("a straight flush", "une quinte flush")
OPEN_STRAIGHT_FLUSH = Phrase("an open-ended straight flush", "une quinte flush ouverte")
FLUSH, STRAIGHT = Phrase("a flush", "une couleur"), Phrase("a straight", "une suite")
OPEN_STRAIGHT = Phrase("an open-ended straight", "une suite ouverte")
INSIDE_STRAIGHT = Phrase("an inside straight", "une suite ventrale")
NATURAL_ROYAL = Phrase(
    "{} to a natural royal: discard {}", "{} cartes pour une royale naturelle : jetez {}"
)

WITH = Phrase(" with {}", " {}")
NO_ACE, NO_TEN = Phrase("no ace", "sans as"), Phrase("no 10", "sans 10")
GAPS = (
    Phrase("no gaps", "sans trou"),
    Phrase("at most 1 gap", "avec au plus 1 trou"),
    Phrase("at most 2 gaps", "avec au plus 2 trous"),
)
ONE_HIGH_AT_LEAST = Phrase("at least 1 high card", "avec au moins 1 carte haute")
HIGH_AT_LEAST = Phrase("at least {} high cards", "avec au moins {} cartes hautes")
ALL_HIGH = Phrase("exactly {} high cards", "avec exactement {} cartes hautes")
NONE_BELOW = Phrase("nothing below {}", "sans rien sous le {}")
NONE_ABOVE = Phrase("nothing above {}", "sans rien au-dessus de {}")

SUITED, UNSUITED = Phrase("suited: ", "assorties : "), Phrase("unsuited: ", "non assorties : ")
SUITED_HIGH = Phrase("two suited high cards", "deux cartes hautes assorties")
UNSUITED_HIGH = Phrase("two unsuited high cards", "deux cartes hautes non assorties")
HIGH_CARD = Phrase("one high card", "une carte haute")
ONE_CARD, CARD_AMONG = Phrase("one card: ", "une carte : "), Phrase("one card", "une carte")
PLUS = Phrase("{} plus {}", "{} plus {}")

# By the number of wild cards in the deck, and then by the number dealt.
WILDS = {
    1: {1: Phrase("the joker", "le joker")},
    4: {1: Phrase("the deuce", "le 2")} | dict.fromkeys((2, 3, 4), Phrase("the deuces", "les 2")),
}
SECTIONS = {
    1: (Phrase("With no joker", "Sans le joker"), Phrase("With the joker", "Avec le joker")),
    4: (
        Phrase("With no deuce", "Sans 2"),
        Phrase("With one deuce", "Avec un seul 2"),
        Phrase("With two deuces", "Avec deux 2"),
        Phrase("With three deuces", "Avec trois 2"),
        Phrase("With four deuces", "Avec quatre 2"),
    ),
}
OTHERWISE = {
    0: Phrase("anything else: draw five new cards", "sinon : tirez cinq nouvelles cartes"),
    1: Phrase(
        "anything else: hold only the joker (if any) and draw the rest",
        "sinon : ne gardez que le joker (s'il y est) et tirez le reste",
    ),
    4: Phrase(
        "anything else: hold only the deuces (if any) and draw the rest",
        "sinon : ne gardez que les 2 (s'il y en a) et tirez le reste",
    ),
}


def filled(phrase: Phrase, *values: object) -> Phrase:
    return Phrase(phrase.said(False, *values), phrase.said(True, *values))


def joined(parts: Iterable[Phrase], between: Phrase = NOTHING) -> Phrase:
    english, french = zip(*parts, strict=True)
    return Phrase(between.english.join(english), between.french.join(french))


def capital(phrase: Phrase) -> Phrase:
    return Phrase(*(words[:1].upper() + words[1:] for words in phrase))


def uncapitalised(phrase: Phrase) -> Phrase:
    return Phrase(*(words[:1].lower() + words[1:] for words in phrase))


def letters(ranks: Iterable[int]) -> Phrase:
    """Such as K-Q-10."""
    spelt = "-".join(Card(rank, 0).corner for rank in sorted(ranks, reverse=True))
    return Phrase(spelt, spelt)


def span(ranks: Collection[int]) -> Phrase:
    """Such as J to A. Ranks that are few, or not in a row, are each named."""
    each = [letters([rank]) for rank in sorted(ranks)]
    if len(ranks) < 3 or max(ranks) - min(ranks) >= len(ranks):
        return joined(each, OR)
    return filled(Phrase("{} to {}", "{} à {}"), each[0], each[-1])
