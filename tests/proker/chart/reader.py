"""Follows a printed chart, by its words and its legend alone. It imports nothing of the product.

Any word that it does not know is an error. Cards are strings, such as "Td" and "Jk".
"""

import re
from collections import Counter
from functools import cache
from itertools import combinations

RANKS = {name: rank for rank, name in enumerate([*"23456789", "10", *"JQKA"], 2)}
NAMES = {"jacks": 11, "queens": 12, "kings": 13, "aces": 14}
NUMBERS = {"no": 0, "one": 1, "the": 1, "two": 2, "three": 3, "four": 4}
STRAIGHTS = [{14, 2, 3, 4, 5}, *({*range(low, low + 5)} for low in range(2, 11))]
CARDS = r"(?:\(?(?:[2-9TJQKA][cdhs]|Jk)\)? ?){5}"


def rank_of(card):
    return 15 if card == "Jk" else RANKS[card[0].replace("T", "10")]


def among(words):
    """Such as J to A, and K or A."""
    if " to " in words:
        low, high = (RANKS[it.upper()] for it in words.split(" to "))
        return {*range(low, high + 1)}
    return {RANKS[it.upper()] for it in words.split(" or ")}


def could_be_straight(ranks):
    return len({*ranks}) == len(ranks) and any({*ranks} <= it for it in STRAIGHTS)


def completions(ranks):
    return sum({*ranks} <= it for it in STRAIGHTS)


def gaps(ranks):
    readings = (ranks, [1 if it == 14 else it for it in ranks])
    return min(len({*range(min(it), max(it))} - {*it}) for it in readings)


def made_hand(wilds, ranks, suited):
    """What five cards are called, with the rank of which there are most."""
    (rank, most), *_ = Counter(ranks).most_common()
    straight = could_be_straight(ranks)
    if wilds == 4:
        return "four deuces with ace" if rank == 14 else "four deuces", rank
    if straight and suited and min(ranks) >= 10:
        return "wild royal" if wilds else "natural royal", rank
    if most + wilds == 5:
        return "five of a kind", rank
    if straight and suited:
        return "straight flush", rank
    if most + wilds == 4:
        return "four of a kind", rank
    if len({*ranks}) == 2:
        return "full house", rank
    return "flush" if suited else "straight" if straight else "", rank


class Reader:
    def __init__(self, page):
        table, legend = page.split("\nHOW TO READ IT\n")
        self.legend = " ".join(legend.split("\nAPPENDIX")[0].split())
        self.wild = 2 if "Deuces:" in legend else 15
        high = re.search(r"High card: (.*?)\.", self.legend)
        self.high = among(high[1]) if high else None
        self.lines, self.examples, self.last_lines, section = [], [], {}, 0
        for row in table.split("Example (discards)\n")[1].splitlines():
            if numbered := re.fullmatch(rf" ?\d+\. (.*?) +({CARDS})", row):
                self.lines.append([section, numbered[1].lower()])
                self.examples.append(numbered[2])
            elif found := re.fullmatch(r" +(?:Otherwise h|H)old only the \w+ \(line (\d+)\)", row):
                self.last_lines[section] = int(found[1])
            elif row.startswith(" "):
                self.lines[-1][1] += f" {row.strip().lower()}"
            elif row.startswith("WITH "):
                section = NUMBERS[row.split()[1].lower()]
        self.tests = [(section, self.choices(words)) for section, words in self.lines]
        self.place = cache(self._place)

    def _explained(self, term):
        assert f"{term}:" in self.legend, f"the legend does not explain {term}"

    def choices(self, words):
        """A test for each thing that the line names, given the wild cards held and the others."""
        assert "," not in words
        if words.startswith("anything else: "):
            return None
        words = re.sub(r"^the (joker|deuces?) plus ", "", words)
        if listed := re.fullmatch(r"(suited|unsuited|one card): (.*)", words):
            return [self._just(listed[1], it) for it in listed[2].split(" or ")]
        if words.startswith("pair of "):
            return [self._alike(2, {NAMES[it]}) for it in words[8:].split(" or ")]
        return [self._thing(it) for it in re.split(r" or (?![^(]*\))", words)]

    def _just(self, how, letters):
        if how != "one card":
            self._explained("Suited")
        wanted = sorted(RANKS[it.upper()] for it in letters.split("-"))
        return lambda wilds, ranks, suited: (
            sorted(ranks) == wanted and suited == (how != "unsuited")
        )

    def _alike(self, size, allowed):
        return lambda wilds, ranks, _: (
            wilds + len(ranks) == size and {*ranks} in ({it} for it in allowed)
        )

    def _thing(self, words):
        if found := re.fullmatch(r"(.*) plus a kicker \((.*)\)", words):
            self._explained("Kicker")
            alike, kickers = self._thing(found[1]), among(found[2])
            return lambda wilds, ranks, _: any(
                kicker in kickers
                and ranks.count(kicker) == 1
                and alike(wilds, [it for it in ranks if it != kicker], False)
                for kicker in ranks
            )
        if found := re.fullmatch(r"(three|four) (?:of a kind(?: \((.*)\))?|(aces))", words):
            return self._alike(NUMBERS[found[1]], {14} if found[3] else among(found[2] or "2 to A"))
        if found := re.fullmatch(r"(?:high|low|one) pair(?: \((.*)\))?", words):
            return self._alike(2, among(found[1] or "2 to A"))
        if found := re.fullmatch(r"one (?:high )?card \((.*)\)", words):
            return lambda wilds, ranks, _: len(ranks) == 1 and ranks[0] in among(found[1])
        if found := re.fullmatch(r"two (un)?suited high cards", words):
            return lambda wilds, ranks, suited: (
                len(ranks) == len(self.high & {*ranks}) == 2 and suited != bool(found[1])
            )
        if words == "two pair":
            return lambda wilds, ranks, _: sorted(Counter(ranks).values()) == [2, 2]
        if found := re.fullmatch(r"(\w+) to a natural royal: discard the \w+", words):
            test = self._draw(found[1], "royal flush", None)
            test.discards_wilds = True
            return test
        if found := re.fullmatch(r"(two|three|four) to an? (.*?)(?: with (.*))?", words):
            return self._draw(*found.groups())
        return self._made(words)

    def _made(self, words):
        name, allowed = {"royal flush": "natural royal"}.get(words, words), among("2 to A")
        fives = {"five aces": "A", "five 3s to 5s": "3 to 5", "five 6s to kings": "6 to K"}
        if words == "five with 1 deuce":  # its section has one
            name = "five of a kind"
        if words in fives:
            name, allowed = "five of a kind", among(fives[words])
        known = r"\w+ royal|five of a kind|straight( flush)?|full house|flush|four deuces with ace"
        assert re.fullmatch(known, name), words
        return lambda wilds, ranks, suited: (
            wilds + len(ranks) == 5
            and made_hand(wilds, ranks, suited) in ((name, it) for it in allowed)
        )

    def _draw(self, number, aim, conditions):
        self._explained("Four to a ...")
        for term in {"open-ended", "inside"} & {*aim.split()}:
            self._explained(term.capitalize())
        test = {
            "royal flush": lambda ranks, suited: suited and min(ranks) >= 10,
            "straight flush": lambda ranks, suited: suited and could_be_straight(ranks),
            "flush": lambda ranks, suited: suited,
            "straight": lambda ranks, _: could_be_straight(ranks),
            "open-ended straight flush": lambda ranks, suited: suited and completions(ranks) == 2,
            "open-ended straight": lambda ranks, _: (
                could_be_straight(ranks) and completions(ranks) == 2
            ),
            "inside straight": lambda ranks, _: (
                could_be_straight(ranks) and completions(ranks) == 1
            ),
        }[aim]
        each = [self._condition(it) for it in conditions.split(" and ")] if conditions else []
        return lambda wilds, ranks, suited: (
            wilds + len(ranks) == NUMBERS[number]
            and test(ranks, suited)
            and all(condition(ranks) for condition in each)
        )

    def _condition(self, words):
        if found := re.fullmatch(r"(?:no|at most (\d)) gaps?", words):
            self._explained("Gaps")
            return lambda ranks: gaps(ranks) <= int(found[1] or 0)
        if found := re.fullmatch(r"(?:(at least)|exactly) (\d) high cards?", words):
            counts = range(int(found[2]), 6 if found[1] else int(found[2]) + 1)
            return lambda ranks: sum(it in self.high for it in ranks) in counts
        if found := re.fullmatch(r"nothing (below|above) (.*)", words):
            self._explained("With ...")
            allowed = among(f"{found[2]} to A" if found[1] == "below" else f"2 to {found[2]}")
            return lambda ranks: {*ranks} <= allowed
        missing = {"no ace": 14, "no 10": 10}[words]
        return lambda ranks: missing not in ranks

    def _place(self, dealt, wilds, ranks, suited):
        """The first line that names such a hold, and where in that line."""
        for number, (section, choices) in enumerate(self.tests, 1):
            if choices is None:
                return (number, 0) if not ranks and wilds == dealt else (number + 1, 0)
            for place, test in enumerate(choices if section == dealt and ranks else ()):
                keeps = 0 if hasattr(test, "discards_wilds") else dealt
                if wilds == keeps and test(wilds, ranks, suited):
                    return number, place
        raise AssertionError("the chart has no last line")

    def play(self, hand):
        """The line's number, and every hold that the legend allows."""
        wilds = [card for card in hand if rank_of(card) == self.wild]
        others = sorted(((rank_of(it), it) for it in hand if it not in wilds), reverse=True)
        holds = {}
        for size in range(len(others) + 1):
            for held in combinations(others, size):
                ranks = tuple(rank for rank, _ in held)
                suited = len({card[1] for _, card in held}) == 1
                for kept in (wilds, []) if wilds else ([],):
                    place = self.place(len(wilds), len(kept), ranks, suited)
                    holds.setdefault(place, []).append((ranks, {*kept, *(it for _, it in held)}))
        first = min(holds)
        highest = max(ranks for ranks, _ in holds[first])
        return first[0], [cards for ranks, cards in holds[first] if ranks == highest]
