# This search uses a typed dataclass and prefers the deeper node when totals tie.
from __future__ import annotations

import heapq
from dataclasses import dataclass
from typing import Any, Iterator, Optional


@dataclass(frozen=True)
class Step:
    where: Any
    g: float
    h: float
    before: Optional[Step] = None

    def __lt__(self, other: Step) -> bool:
        return (self.g + self.h, -self.g) < (other.g + other.h, -other.g)

    def __iter__(self) -> Iterator[Any]:
        if self.before is not None:
            yield from self.before
        yield self.where


def search(problem) -> list | None:
    heap = [Step(problem.start, 0, problem.h(problem.start))]
    expanded_at: dict[Any, float] = {}
    while heap:
        s = heapq.heappop(heap)
        if expanded_at.get(s.where, float("inf")) <= s.g:
            continue
        expanded_at[s.where] = s.g
        if problem.is_goal(s.where):
            return list(s)
        for n, c in problem.neighbours(s.where):
            heapq.heappush(heap, Step(n, s.g + c, problem.h(n), s))
    return None


if __name__ == "__main__":
    print("Import this file and call search(problem).")
