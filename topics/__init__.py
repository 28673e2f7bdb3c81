"""A module a topic. Each is imported when first used, so that commands start at once."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..model.convert import comma_separated, key_name, one_of

if TYPE_CHECKING:
    from .base import Topic

#: Each topic's name, with its module and class, by chapter.
CHAPTERS = {
    "search": {
        "bfs": "search.BreadthFirst",
        "dfs": "search.DepthFirst",
        "ucs": "search.UniformCost",
        "greedy": "search.Greedy",
        "astar": "search.AStar",
        "cheapest-dfs": "depth_first.CheapestFirst",
        "local-best": "depth_first.LocalBest",
        "ids": "iterative.IterativeDeepening",
        "idastar": "iterative.IdaStar",
        "compare": "compare.Compare",
        "heuristics": "heuristics.Heuristics",
        "weighted": "weighted.Weighted",
        "tiles": "tiles.Tiles",
        "eight-puzzle": "eight_puzzle.EightPuzzle",
        "maze": "maze.Maze",
        "degrees": "degrees.Degrees",
    },
    "games": {
        "minimax": "minimax.Minimax",
        "alphabeta": "alphabeta.AlphaBeta",
        "expectimax": "expectimax.Expectimax",
        "tictactoe": "tictactoe.TicTacToe",
        "race": "race.Race",
        "mcts": "mcts.Mcts",
    },
    "learning": {
        "regression": "regression.Regression",
        "knn": "knn.Knn",
        "kmeans": "kmeans.KMeans",
        "perceptron": "perceptron.Perceptron",
        "mlp": "mlp.Mlp",
        "convolution": "convolution.Convolution",
        "qlearning": "qlearning.QLearning",
    },
    "review": {"concepts": "concepts.Concepts"},
}
TOPICS = {name: where for chapter in CHAPTERS.values() for name, where in chapter.items()}
_SYNONYMS = {"a*": "astar", "a_star": "astar", "alpha_beta": "alphabeta", "ida*": "idastar"}


def find(name: object) -> "type[Topic[Any]]":
    """Return the topic of this name, or raise BadInput with the nearest one."""
    known = one_of("topic", _SYNONYMS.get(key_name(name), name), TOPICS)
    module, _, title = TOPICS[known].partition(".")
    topic: type[Topic[Any]] = getattr(import_module(f".{module}", __name__), title)
    return topic


def names(chosen: Iterable[str]) -> list[str]:
    """Return the proper names of the topics that `--topic` options spell."""
    return [find(name.strip()).name for name in comma_separated(chosen)]
