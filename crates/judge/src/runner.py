"""Runs a student's function on each problem that the judge sets.

The command line runs this file with the machine's Python, and the page runs it in Pyodide.
It judges nothing: it turns calls into the lines of the protocol, and results into paths.
"""

from __future__ import annotations

import sys

# A student's file in the current folder, such as json.py, must not be taken for one of these modules.
sys.path[:] = filter(None, sys.path)

import importlib.util
import inspect
import io
import json
import math
import os
import traceback
import types
from typing import Any, Callable, Hashable, Iterable, NoReturn
from urllib.parse import unquote

# What each course calls a search. The first that takes only a problem is used.
USUAL_NAMES = {
    "bfs": "search breadthFirstSearch breadth_first_graph_search breadth_first_search bfs",
    "dfs": "search depthFirstSearch depth_first_graph_search depth_first_search dfs",
    "dijkstra": "search uniformCostSearch uniform_cost_search ucs dijkstra",
    "greedy": "search greedySearch greedy_best_first_graph_search greedy_search greedy_bfs greedy",
    "astar": "search aStarSearch astar_search a_star_search astar a_star",
    "heuristic": "heuristic h",
}
# Berkeley passes the heuristic to A*, and aima-python passes f to greedy search.
HEURISTIC_PARAMETERS = ("heuristic", "heuristic_fn", "h", "f")
GUARD = "Put what is not part of the search under: if __name__ == '__main__'."


class Stopped(BaseException):
    """The judge has ended this problem. `except Exception` does not catch it."""


class Misuse(Exception):
    """The program does not fit the interface."""


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


class Problem:
    """What a search is given. It answers to our names, to Berkeley's and to aima-python's."""

    def __init__(self, runner: Runner, start: str, goal: str) -> None:
        self._runner = runner
        self._words: dict[Hashable, str] = {}
        self._answers: dict[str, dict[Hashable, str]] = {"goal": {}, "h": {}}
        self._moves: dict[Any, tuple[Hashable, Hashable, float]] = {}
        self._may_return_actions = False
        self.start = self.startState = self._node(start)
        self.goal = None if goal == "-" else self._node(goal)
        self.heuristicInfo: dict[Any, Any] = {}

    def _node(self, word: str) -> Hashable:
        node = frozen(json.loads(word)) if word[0] == "[" else unquote(word)
        self._words[node] = word
        return node

    def _is_node(self, value: Any) -> bool:
        try:
            return value in self._words
        except TypeError:
            return False

    def _word(self, node: Any) -> str:
        if not self._is_node(node):
            raise Misuse(f"{node!r:.80} is not a node of this problem. The start is {self.start!r}.")
        return self._words[node]

    def _fact(self, question: str, node: Any) -> str:
        word, known = self._word(node), self._answers[question]
        if node not in known:
            known[node] = self._runner.ask(f"@{question} {word}")
        return known[node]

    def is_goal(self, node: Hashable) -> bool:
        return self._fact("goal", node) == "yes"

    def h(self, node: Any) -> float:
        return number(self._fact("h", getattr(node, "state", node)))

    def neighbours(self, node: Hashable) -> list[tuple[Hashable, float]]:
        self._runner.keep_call()
        words = self._runner.ask(f"@neighbours {self._word(node)} {self._runner.line()}").split()
        return [(self._node(word), number(cost)) for word, cost in zip(words[1::2], words[2::2])]

    neighbors = neighbours
    isGoal = isGoalState = goal_test = is_goal

    def getStartState(self) -> Hashable:
        self._may_return_actions = True
        return self.start

    initial = property(getStartState)

    def getSuccessors(self, state: Hashable) -> list[tuple[Hashable, str, float]]:
        successors = []
        for node, cost in self.neighbours(state):
            action = f"{self._words[state]}->{self._words[node]}"
            self._moves[action] = (state, node, cost)
            successors.append((node, action, cost))
        return successors

    def getCostOfActions(self, actions: Iterable[str]) -> float:
        return sum(self._moves[action][2] for action in actions)

    def actions(self, state: Hashable) -> list[str]:
        return [action for _, action, _ in self.getSuccessors(state)]

    def result(self, state: Hashable, action: str) -> Hashable:
        return self._moves[action][1]

    def action_cost(self, state: Hashable, action: str, result: Hashable) -> float:
        return self._moves[action][2]

    def path_cost(self, cost: float, state: Hashable, action: str, result: Hashable) -> float:
        return cost + self._moves[action][2]

    def _nodes_of_actions(self, actions: list[str]) -> list[Hashable]:
        moves = [self._moves[action] for action in actions]
        is_chain = lambda chain: all(one[1] == other[0] for one, other in zip(chain, chain[1:]))
        if not is_chain(moves) and is_chain(moves[::-1]):
            return self._nodes_of_actions(actions[::-1])[::-1]
        nodes = [moves[0][0]]
        for before, after, _ in moves:
            nodes += [after] if nodes[-1] == before else [before, after]
        return nodes

    def _path(self, result: Any) -> list[Hashable] | None:
        """The nodes of what a search returned, in whichever form its course asks for."""
        if isinstance(result, tuple) and not all(map(self._is_node, result)):
            # A path may come with its cost and with counts.
            others = [part for part in result if not isinstance(part, (int, float))]
            result = others[0] if 0 < len(others) < len(result) else result
        if result is None or result is False or getattr(result, "state", result) == "failure":
            return None
        if hasattr(result, "state") and hasattr(result, "parent"):
            states = []
            while result is not None:
                states.append(result.state)
                result = result.parent
            return states[::-1]
        if not isinstance(result, Iterable) or isinstance(result, (dict, set, str)):
            raise Misuse(f"It returns {result!r:.80}, but it must return a list of nodes, or None.")
        items = [getattr(item, "state", item) for item in result]
        if items and all(isinstance(item, str) and item in self._moves for item in items):
            return self._nodes_of_actions(items)
        is_solved = not items and self._may_return_actions
        return [self.start] if is_solved and self.is_goal(self.start) else items


def number(word: str) -> float:
    return int(word) if word.isdigit() else float(word)


class Output(io.TextIOBase):
    """Sends each printed line to the judge, with the line of the program that printed it."""

    encoding = "utf-8"

    def __init__(self, runner: Runner) -> None:
        self.runner, self.rest, self.line = runner, "", 0

    def write(self, text: str) -> int:
        self.line = self.runner.line()
        *lines, self.rest = (self.rest + text).replace("\r", "").split("\n")
        if len(self.rest) > 10_000:
            lines, self.rest = [*lines, self.rest], ""
        for line in lines:
            self.runner.ask(f"@print {self.line} {line[:100_000]}")
        return len(text)

    def finish(self) -> None:
        rest, self.rest = self.rest, ""
        if rest:
            self.runner.ask(f"@print {self.line} {rest}")


class NumpyStandIn(types.ModuleType):
    """aima-python imports numpy, but its searches use only these constants."""

    inf, nan, pi, e = math.inf, math.nan, math.pi, math.e

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"numpy is not installed here, so there is no numpy.{name}")


class Runner:
    def __init__(
        self, exchange: Callable[[str, bool], str], path: str, kind: str, name: str
    ) -> None:
        self.exchange, self.path, self.kind, self.name = exchange, os.path.abspath(path), kind, name
        self.folder = os.path.dirname(self.path)
        self.output = Output(self)
        self.standard_names = {*getattr(sys, "stdlib_module_names", ()), *sys.builtin_module_names}
        self.code: types.CodeType | None = None
        self.source: list[bytes] = []
        self.function_name = ""
        # The call of that function, and the line on which it has returned.
        self.call: types.FrameType | None = None
        self.return_line = 0

    def ask(self, line: str) -> str:
        answer = self.exchange(line, True)
        if answer == "stop":
            raise Stopped
        return answer

    def line(self) -> int:
        """The line of the student's file that is running."""
        frame: types.FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        return (frame and frame.f_lineno) or 0

    def keep_call(self) -> None:
        """A frame that is kept still knows its last line after it has returned."""
        if self.call is None:
            frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
            own = [frame for frame in frames if frame.f_code.co_filename == self.path]
            # A decorator's wrapper stands outside the function.
            named = [frame for frame in own if frame.f_code.co_name == self.function_name]
            self.call = (named or own or [None])[-1]

    def report_return(self) -> None:
        """The last line that ran is no `return` if the function ran to its end, or had a `finally`."""
        line = (self.call and self.call.f_lineno) or 0
        if line and b"return" in self.source[line - 1]:
            self.return_line = line
            self.ask(f"@return {line}")

    def load(self) -> Callable[..., Any]:
        """Runs the file anew for each problem, so that none sees the globals of the last."""
        if self.code is None:
            with open(self.path, "rb") as file:
                text = file.read()
            self.source = text.splitlines()
            self.code = compile(text, self.path, "exec", dont_inherit=True)
        name = os.path.splitext(os.path.basename(self.path))[0]
        # A file that is called heapq.py must not take the place of that module.
        name = "_" if name in self.standard_names else name
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = self.path
        exec(self.code, module.__dict__)
        names = [self.name] if self.name else USUAL_NAMES[self.kind].split()
        found = [name for name in names if callable(getattr(module, name, None))]
        if not found:
            raise Misuse(f"The file has no function that is called {names[0]}.")
        for name in found:
            if self.kind == "heuristic" or self.takes_problem(getattr(module, name)):
                self.function_name = name
                return getattr(module, name)
        raise Misuse(f"{found[0]} must take one parameter, the problem, and perhaps a heuristic.")

    @staticmethod
    def takes_problem(function: Callable[..., Any]) -> bool:
        signature = inspect.signature(function)
        later = list(signature.parameters)[1:]
        try:
            signature.bind(0, **{name: 0 for name in later if name.lower() in HEURISTIC_PARAMETERS})
        except TypeError:
            return False
        return True

    def search(self, function: Callable[..., Any], problem: Problem) -> str:
        parameters = list(inspect.signature(function).parameters.values())[1:]
        is_informed = self.kind in ("greedy", "astar")
        h = lambda node, _problem=None: problem.h(node) if is_informed else 0
        given = {
            each.name: h
            for each in parameters
            if each.name.lower() in HEURISTIC_PARAMETERS
            and (is_informed or each.default is each.empty)
        }
        result = function(problem, **given)
        self.report_return()
        path = problem._path(result)
        return "@none" if path is None else " ".join(["@path", *map(problem._word, path)])

    def estimate(self, function: Callable[..., Any], problem: Problem, words: list[str]) -> str:
        more = [problem] if len(inspect.signature(function).parameters) > 1 else []
        values = ["@values"]
        for node in [problem._node(word) for word in words]:
            value = function(node, *more)
            if not hasattr(value, "__float__") or value != value:
                raise Misuse(f"For {node!r}, it returns {value!r:.80}, which is not a number.")
            values.append(repr(float(value)))
        return " ".join(values)

    def failure(self, error: BaseException, is_loading: bool = False) -> str:
        """Prints the student's part of the traceback, and gives the message that ends the problem."""
        is_own = lambda frame: frame.filename.startswith(self.folder + os.sep)
        frames = list(filter(is_own, traceback.extract_tb(error.__traceback__)))
        lines = [frame.lineno for frame in frames if frame.filename == self.path]
        if isinstance(error, KeyboardInterrupt):
            return f"@slow {lines[-1] if lines else 0}"
        for frame in frames[-8:]:
            is_main = frame.filename == self.path
            place = "" if is_main else f"{os.path.basename(frame.filename)}, line {frame.lineno}, "
            self.ask(f"@print {frame.lineno if is_main else 0} {place}in {frame.name}: {frame.line}")
        words = str(error) if isinstance(error, Misuse) else f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and error.filename == self.path:
            lines, words = [error.lineno or 0], f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, ModuleNotFoundError):
            words += f". If {error.name}.py is a file of yours, add it beside this one."
        elif is_loading and not isinstance(error, (Misuse, SyntaxError)):
            words += f". This happens while the file is loaded. {GUARD}"
        return f"@error {lines[-1] if lines else self.return_line} {' '.join(words.split())}"

    def solve(self, loaded: Callable[..., Any] | BaseException, words: list[str]) -> str:
        self.call, self.return_line = None, 0
        try:
            if isinstance(loaded, BaseException):
                return self.failure(loaded, is_loading=True)
            problem = Problem(self, words[1], words[2])
            try:
                if words[0] == "search":
                    return self.search(loaded, problem)
                return self.estimate(loaded, problem, words[3:])
            finally:
                self.output.finish()
        except SystemExit as error:
            # Berkeley's skeleton ends in a call that exits, and many solutions leave it there.
            return "@none" if words[0] == "search" else self.failure(error)
        except (Exception, KeyboardInterrupt) as error:
            return self.failure(error)

    def serve(self) -> None:
        sys.dont_write_bytecode = True
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self.output, self.output
        sys.argv = [self.path]
        own_name = os.path.splitext(os.path.basename(self.path))[0]
        if own_name in self.standard_names and importlib.util.find_spec(own_name):
            importlib.import_module(own_name)
        sys.path.insert(0, self.folder)
        if "numpy" not in sys.modules and not importlib.util.find_spec("numpy"):
            sys.modules["numpy"] = NumpyStandIn("numpy")
        loaded: Callable[..., Any] | BaseException | None = None
        while True:
            try:
                loaded = loaded if isinstance(loaded, BaseException) else self.load()
            except BaseException as error:
                loaded = error
            words = self.exchange("@ready", True).split()
            if len(words) < 3:
                return
            try:
                self.exchange(self.solve(loaded, words), False)
            except Stopped:
                self.output.rest = ""


def main() -> None:
    # The protocol keeps the real streams for itself, so nothing that the program does can garble it.
    reader = open(os.dup(0), encoding="utf-8")
    writer = open(os.dup(1), "w", encoding="utf-8", errors="replace")
    os.dup2(2, 1)

    def exchange(line: str, is_question: bool) -> str:
        writer.write(line + "\n")
        writer.flush()
        return reader.readline().strip() if is_question else ""

    runner = Runner(exchange, *sys.argv[1:4])
    # A program may open the files that lie beside it.
    os.chdir(runner.folder)
    runner.serve()


if __name__ == "__main__":
    main()
