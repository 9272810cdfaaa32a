"""Proves many deals under a cap on memory: the easy ones first, and on every core."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.deals import deal
from tools.levels.journal import Journal
from tools.levels.tables import replayed_line
from tools.prover.search import BYTES_A_NODE, MOST_NODES, prove

_FIRST_NODES = 2_000_000
_GROWTH = 4


class Machine(NamedTuple):
    jobs: int
    memory: int
    """The bytes that all the searches may hold together."""


class Result(NamedTuple):
    at_least: int
    line: str | None
    """A shortest win, if it is shorter than the one that was known."""

    def is_proved(self, length: int) -> bool:
        return self.line is not None or self.at_least >= length


def attempt(number: int, length: int, most_nodes: int) -> Result:
    proof = prove(deal(number), length, most_nodes)
    return Result(proof.at_least, replayed_line(number, proof.line) if proof.line else None)


def node_caps(memory: int) -> list[int]:
    """Each round holds four times as much as the one before, and the last as much as it may."""
    caps = [min(memory // BYTES_A_NODE, MOST_NODES)]
    while caps[0] > 2 * _FIRST_NODES:
        caps.insert(0, caps[0] // _GROWTH)
    return caps


def results(
    journal: Journal, lengths: Mapping[int, int], machine: Machine
) -> Iterator[tuple[int, Result]]:
    """Takes the length of a known win for each deal. Yields each deal once, the unproved last."""
    left = dict.fromkeys(lengths, Result(0, None))
    for nodes in node_caps(machine.memory):
        jobs = min(machine.jobs, machine.memory // (nodes * BYTES_A_NODE))
        tasks = [(number, lengths[number], nodes) for number in left]
        for (number, length, _), found in journal.each("prove", attempt, tasks, jobs):
            left[number] = Result(*found)
            if left[number].is_proved(length):
                yield number, left.pop(number)
    yield from left.items()
