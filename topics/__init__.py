"""A module a topic. Each is imported when first used, so that commands start at once."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from quizgen.model.convert import comma_separated, key_name, one_of

if TYPE_CHECKING:
    from .base import Topic

#: Each topic's name, with its module and class, by chapter.
CHAPTERS = {
    "search": {
        "bfs": "search.frontier.BreadthFirst",
        "dfs": "search.frontier.DepthFirst",
        "ucs": "search.frontier.UniformCost",
        "greedy": "search.frontier.Greedy",
        "astar": "search.frontier.AStar",
        "cheapest-dfs": "search.depth_first.CheapestFirst",
        "local-best": "search.depth_first.LocalBest",
        "ids": "search.iterative.IterativeDeepening",
        "idastar": "search.iterative.IdaStar",
        "compare": "search.compare.topic.Compare",
        "heuristics": "search.heuristics.topic.Heuristics",
        "weighted": "search.weighted.topic.Weighted",
        "tiles": "search.tiles.topic.Tiles",
        "eight-puzzle": "search.eight_puzzle.topic.EightPuzzle",
        "maze": "search.maze.topic.Maze",
        "degrees": "search.degrees.topic.Degrees",
    },
    "games": {
        "minimax": "games.minimax.topic.Minimax",
        "alphabeta": "games.alphabeta.topic.AlphaBeta",
        "expectimax": "games.expectimax.topic.Expectimax",
        "tictactoe": "games.tictactoe.topic.TicTacToe",
        "race": "games.race.topic.Race",
        "mcts": "games.mcts.topic.Mcts",
    },
    "learning": {
        "regression": "learning.regression.topic.Regression",
        "knn": "learning.knn.topic.Knn",
        "kmeans": "learning.kmeans.topic.KMeans",
        "perceptron": "learning.perceptron.topic.Perceptron",
        "mlp": "learning.mlp.topic.Mlp",
        "convolution": "learning.convolution.topic.Convolution",
        "qlearning": "learning.qlearning.topic.QLearning",
    },
    "review": {"concepts": "review.concepts.topic.Concepts"},
}
TOPICS = {name: where for chapter in CHAPTERS.values() for name, where in chapter.items()}
_SYNONYMS = {"a*": "astar", "a_star": "astar", "alpha_beta": "alphabeta", "ida*": "idastar"}


def find(name: object) -> "type[Topic[Any]]":
    """Return the topic of this name, or raise BadInput with the nearest one."""
    known = one_of("topic", _SYNONYMS.get(key_name(name), name), TOPICS)
    module, _, title = TOPICS[known].rpartition(".")
    topic: type[Topic[Any]] = getattr(import_module(f".{module}", __name__), title)
    return topic


def names(chosen: Iterable[str]) -> list[str]:
    """Return the proper names of the topics that `--topic` options spell."""
    return [find(name.strip()).name for name in comma_separated(chosen)]
