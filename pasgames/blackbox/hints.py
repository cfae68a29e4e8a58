"""Hints: what the rays fired so far prove, and which rays prove it."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pasgames.blackbox.rules import Place, Search, fate
from shared.wording import counted, listed

# Each cell is tried with a little work first, so that the simplest proof is found. The limits
# are in steps of a ray and not in seconds, so that every machine gives the same hint.
_TRIES, _MOST_STEPS = (300, 3_000, 30_000), 60_000
_MOST_NAMED = 5


class Hint(NamedTuple):
    reason: str
    cells: Collection[Place] = ()  # each is proved to hold a ball, or to be empty
    ports: Sequence[int] = ()  # those that the reason speaks of


def next_hint(search: Search) -> Hint:
    """The simplest step that the player has not yet taken."""
    if len(search.proved & search.balls) == len(search.balls):
        return Hint("Hints have proved where every ball is. Open the box.")
    return _at_the_edge(search) or _by_proof(search) or _against_a_ray(search) or _to_fire(search)


def _at_the_edge(search: Search) -> Hint | None:
    """A ball in front of a port absorbs its ray, and one beside that cell reflects it."""
    empty, ports = set[Place](), []
    for port, ray in search.rays.items():
        for end in {port, ray.exit} if ray.exit else ():
            (row, column), (down, across) = search.box.ports[end]
            sides = (0,) if ray.exit == port else (-1, 0, 1)
            cells = {(row + down + it * across, column + across + it * down) for it in sides}
            if new := (cells & set(search.box.cells)) - search.proved:
                empty |= new
                ports.append(end)
    if empty <= search.crosses:
        return None
    reason = "A ball in front of a port absorbs its ray, and one beside that reflects it."
    return Hint(reason, empty, sorted(ports))


def _by_proof(search: Search) -> Hint | None:
    """A ball if one can be proved, or else an empty cell, with the player's mistakes first."""
    unproved = set(search.box.cells) - search.proved
    balls = sorted((unproved & search.balls) - search.guesses)
    empty = sorted(
        unproved - search.balls - search.crosses, key=lambda it: (it not in search.guesses, it)
    )
    if proof := _Prover(search).first_proof(balls):
        cell, ports = proof
        return Hint(f"{_cannot_explain(search, ports)} unless one is here.", [cell], ports)
    if proof := (prover := _Prover(search)).first_proof(empty):
        cell, ports = proof
        cells = {cell, *(it for it in empty if prover.proves_quickly(it, ports))}
        where = "here" if len(cells) == 1 else "in a lit cell"
        return Hint(f"{_cannot_explain(search, ports)} if one is {where}.", cells, ports)
    return None


def _cannot_explain(search: Search, ports: Sequence[int]) -> str:
    rays = f"ray {ports[0]}" if len(ports) == 1 else "the lit rays" if ports else "the proved cells"
    if 1 < len(ports) <= _MOST_NAMED:
        rays = f"rays {listed(ports)}"
    return f"{counted(len(search.balls), 'ball')} cannot explain {rays}"


def _against_a_ray(search: Search) -> Hint | None:
    if len(search.guesses) == len(search.balls):
        for port, ray in search.rays.items():
            if (guessed := search.box.trace(port, search.guesses)).exit != ray.exit:
                reason = f"By your marks ray {port} {fate(port, guessed)}, but in fact it"
                return Hint(f"{reason} {fate(port, ray)}.", (), [port])
    return None


def _to_fire(search: Search) -> Hint:
    def unmarked_on_the_way(port: int) -> int:
        path = search.box.trace(port, search.guesses).path
        return len(set(path[1:-1]) - search.crosses)

    if untried := sorted(search.box.ports.keys() - search.known_ports):
        port = max(untried, key=unmarked_on_the_way)
        return Hint(
            f"I can prove no more yet. Try port {port}, which faces unmarked cells.", (), [port]
        )
    return Hint("I can prove no more. Any marks that fit every ray are right.")


class _Prover:
    """Proves what is in a cell by finding that no way of hiding the balls fits the opposite.

    A set of cells is an integer, with a bit for each cell of the box and of its border.
    """

    def __init__(self, search: Search) -> None:
        self._search, self._rays, self._width = search, search.rays, search.box.columns + 2
        self._inside, self._balls = self._bits(search.box.cells), self._bits(search.balls)
        self._proved = self._bits(search.proved)
        self._steps_left = _MOST_STEPS
        self._in_doubt = 0  # the cells that have been found to fit the rays either way

    def _number(self, place: Place) -> int:
        return (place[0] + 1) * self._width + place[1] + 1

    def _bits(self, places: Iterable[Place]) -> int:
        return sum(1 << self._number(place) for place in places)

    def first_proof(self, cells: Sequence[Place]) -> tuple[Place, list[int]] | None:
        """One of these cells that can be proved, and the rays that are needed for it."""
        for steps in _TRIES:
            for cell in cells:
                if self._steps_left <= 0:
                    return None
                if self._in_doubt & self._bits([cell]):
                    continue
                if (ports := self._refute(cell, self._nearest_first(cell), steps)) is not None:
                    return cell, sorted(self._fewest(cell, ports, steps))
        return None

    def proves_quickly(self, cell: Place, ports: list[int]) -> bool:
        return self._refute(cell, ports, _TRIES[0]) is not None

    def _nearest_first(self, cell: Place) -> list[int]:
        def distance(port: int) -> tuple[int, int]:
            path = self._rays[port].path
            return min(max(abs(r - cell[0]), abs(c - cell[1])) for r, c in path), len(path)

        return sorted(self._rays, key=distance)

    def _fewest(self, cell: Place, ports: list[int], steps: int) -> list[int]:
        self._steps_left += _MOST_STEPS // 4
        for spare in reversed(ports):
            fewer = self._refute(cell, [it for it in ports if it != spare], steps)
            ports = ports if fewer is None else fewer
        return ports

    def _refute(self, cell: Place, ports: list[int], steps: int) -> list[int] | None:
        """The first few of these rays, if they rule out the opposite of what is in the cell.

        Each ray is followed in turn, and each cell that it looks at is tried both ways.
        """
        all_ports, width, inside = self._search.box.ports, self._width, self._inside
        starts = [
            (self._number(at), d * width + a) for at, (d, a) in map(all_ports.__getitem__, ports)
        ]
        exits = [self._rays[port].exit for port in ports]
        ends = [self._number(all_ports[it][0]) if it else None for it in exits]
        starts.append((0, 0))
        known = self._proved | self._bits([cell])
        balls = (self._balls ^ self._bits([cell])) & known
        to_hide = len(self._search.balls) - balls.bit_count()
        ways = [(0, *starts[0], balls, inside & ~known, to_hide)] if to_hide >= 0 else []
        last_step, needed = max(0, self._steps_left - steps), 0
        while ways and self._steps_left > last_step:
            self._steps_left -= 1
            ray, at, step, balls, unknown, to_hide = ways.pop()
            if ray == len(ports):
                if unknown.bit_count() < to_hide:
                    continue
                self._in_doubt |= (balls ^ self._balls) & ~unknown
                return None
            needed, ahead, side = max(needed, ray + 1), at + step, width + 1 - abs(step)
            front = 1 << ahead
            left, right = front << side, front >> side
            seen = 0 if balls & front else front | left | right
            if to_hide and (open_cells := unknown & seen):
                bit = front if open_cells & front else open_cells & -open_cells
                ways.append((ray, at, step, balls | bit, unknown ^ bit, to_hide - 1))
                ways.append((ray, at, step, balls, unknown ^ bit, to_hide))
                continue
            beside = balls & (left | right)
            if balls & front:
                end = None
            elif beside and not inside >> at & 1:
                end = at
            elif beside:
                turn = -side if beside == left else side if beside == right else -step
                ways.append((ray, at, turn, balls, unknown, to_hide))
                continue
            elif inside & front:
                ways.append((ray, ahead, step, balls, unknown, to_hide))
                continue
            else:
                end = ahead
            if end == ends[ray]:
                ways.append((ray + 1, *starts[ray + 1], balls, unknown, to_hide))
        return None if ways else ports[:needed]
