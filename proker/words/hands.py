"""The names of hands, and what is wrong with one that was typed."""

from collections.abc import Collection
from itertools import groupby

from proker.words.phrase import Phrase
from shared.cards import ACE, Card

Names = tuple[Phrase, Phrase]  # in full, and short
LONGEST, LONGEST_SHORT = 24, 15


def _names(full: str, short: str = "") -> Names:
    """Each is English and French, with a bar between."""
    return Phrase(*full.split("|")), Phrase(*(short or full).split("|"))


ROYAL_FLUSH = _names("Royal flush|Quinte royale", "Royal flush|Q. royale")
NATURAL_ROYAL = _names("Natural royal|Royale naturelle", "Natural royal|Royale nat.")
JOKER_ROYAL = _names("Wild royal|Royale avec joker", "Wild royal|Royale joker")
DEUCES_ROYAL = _names("Wild royal|Royale avec des 2", "Wild royal|Royale avec 2")
FOUR_DEUCES = _names("Four deuces|Quatre 2")
FIVE_OF_A_KIND = _names("Five of a kind|Cinq pareilles")
STRAIGHT_FLUSH = _names("Straight flush|Quinte flush")
FOUR_OF_A_KIND = _names("Four of a kind|Carré")
FULL_HOUSE = _names("Full house|Main pleine")
FLUSH = _names("Flush|Couleur")
STRAIGHT = _names("Straight|Suite")
THREE_OF_A_KIND = _names("Three of a kind|Brelan", "3 of a kind|Brelan")
TWO_PAIR = _names("Two pair|Deux paires", "Two pair|2 paires")
NO_WIN = Phrase("Nothing", "Rien")

PLURAL_RANKS = {rank: Phrase(f"{rank}s", str(rank)) for rank in range(2, 10)} | {
    10: Phrase("tens", "dix"),
    11: Phrase("jacks", "valets"),
    12: Phrase("queens", "dames"),
    13: Phrase("kings", "rois"),
    14: Phrase("aces", "as"),
}
NO_CARDS = Phrase("nothing", "rien")
NOT_A_CARD = Phrase(
    "'{}' is not a card, such as As or 10h.", "« {} » n'est pas une carte (As, 10h)."
)
NOT_FIVE = Phrase("A hand is five cards, not {}.", "Une main a cinq cartes, pas {}.")
CARD_TWICE = Phrase("{} is there twice.", "{} y est deux fois.")


def spelt(ranks: Collection[int]) -> str:
    """Such as J-K, A-4 and 8/A."""
    is_ace_low = ACE in ranks and 2 in ranks and 10 not in ranks
    ordered = sorted(1 if is_ace_low and rank == ACE else rank for rank in ranks)
    parts = []
    for _, run in groupby(enumerate(ordered), lambda it: it[1] - it[0]):
        letters = [Card(ACE if rank == 1 else rank, 0).corner for _, rank in run]
        parts.append(f"{letters[0]}-{letters[-1]}" if letters[1:] else letters[0])
    return "/".join(parts)


def _best_fitting(*choices: str) -> Names:
    """The choices come longest first. In each language, takes the first that there is room for."""

    def within(room: int) -> Phrase:
        languages = zip(*(it.split("|") for it in choices), strict=True)
        return Phrase(
            *(next((it for it in each if len(it) <= room), each[-1]) for each in languages)
        )

    return within(LONGEST), within(LONGEST_SHORT)


def _plural(rank: int) -> str:
    return "10s" if rank == 10 else PLURAL_RANKS[rank].english


def _alike(size: int, english: str, french: str, ranks: Collection[int]) -> Names:
    low, high, brief = min(ranks), max(ranks), spelt(ranks)
    names = _best_fitting(f"{english} {brief}|{french} {brief}", f"{size}x{brief}|{size}x{brief}")
    if low == high:
        joint = " " if size == 5 else " d'" if low == ACE else " de "
        plural = PLURAL_RANKS[low].french
        full = f"{english} {_plural(low)}|{french}{joint}{plural}"
        return _best_fitting(full, "|".join(names[1]))
    if high - low >= len(ranks):
        return names
    first, last = (
        {11: "valet", 12: "dame", 13: "roi", ACE: "as"}.get(it, it) for it in (low, high)
    )
    full = f"{english} {_plural(low)} to {_plural(high)}|{french} de {first} à {last}"
    return _best_fitting(full, "|".join(names[0]))[0], names[1]


def four_of(ranks: Collection[int]) -> Names:
    return _alike(4, "Four", "Carré", ranks)


def five_of(ranks: Collection[int]) -> Names:
    return _alike(5, "Five", "Cinq", ranks)


def four_with(ranks: Collection[int], kickers: Collection[int]) -> Names:
    four, kicker = spelt(ranks), spelt(kickers)
    hand = four_of(ranks)[0 if len(ranks) == 1 else 1]
    return _best_fitting(
        f"{hand.english} with {kicker}|{hand.french} avec {kicker}",
        f"Four {four} + {kicker}|Carré {four} + {kicker}",
        f"4x{four}+{kicker}|4x{four}+{kicker}",
    )


def four_deuces_with(kickers: Collection[int]) -> Names:
    kicker = spelt(kickers)
    english, french = ("ace", "as") if kicker == "A" else (kicker, kicker)
    return _best_fitting(
        f"Four deuces with {english}|Quatre 2 avec {french}",
        f"Four deuces + {kicker}|Quatre 2 + {kicker}",
        f"4x2+{kicker}|4x2+{kicker}",
    )


def five_with_deuces(count: int) -> Names:
    english, french = (("1 deuce", "un"), ("2 deuces", "deux"), ("3 deuces", "trois"))[count - 1]
    return _names(f"Five with {english}|Cinq avec {french} 2", f"Five, {english}|Cinq, {french} 2")


def pair_from(lowest: int) -> Names:
    if lowest == ACE:
        return _names("Pair of aces|Paire d'as")
    english, french = (it.capitalize() for it in PLURAL_RANKS[lowest])
    full = f"{english} or better|{french} ou mieux"
    return _names(full, full if lowest <= 10 else f"{english} or up|{french} et +")
