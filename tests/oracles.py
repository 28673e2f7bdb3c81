"""Textbook algorithms, written apart from the solvers and as plainly as possible."""

from math import inf


def minimax(tree, maximising=True):
    if not isinstance(tree, list):
        return tree
    return (max if maximising else min)(minimax(child, not maximising) for child in tree)


def leaves(tree):
    return [leaf for child in tree for leaf in leaves(child)] if isinstance(tree, list) else [tree]


def inner_nodes(tree):
    return 1 + sum(map(inner_nodes, tree)) if isinstance(tree, list) else 0


def depth(tree):
    return 1 + max(map(depth, tree)) if isinstance(tree, list) else 0


def visited_leaves(tree, maximising=True, strict=False, parent_only=False):
    """Return the visited leaves by the definition, with no α or β passed around.

    A node is visited unless its ancestors' elder children already close the window, judged by
    their true minimax values.
    """
    found = []

    def walk(node, first, is_max, lows, highs):
        if not isinstance(node, list):
            found.append(first)
            return
        for at, child in enumerate(node):
            elder = [minimax(sibling, not is_max) for sibling in node[:at]]
            low = max([-inf, *lows, *(elder if is_max else [])])
            high = min([inf, *highs, *([] if is_max else elder)])
            if at and (low > high if strict else low >= high):
                return
            above = ([], []) if parent_only else (lows, highs)
            down = (above[0] + elder, above[1]) if is_max else (above[0], above[1] + elder)
            walk(child, first, not is_max, *down)
            first += len(leaves(child))

    walk(tree, 0, maximising, [], [])
    return found


def final_bounds(tree, style):
    """Return each visited inner node's last (α, β), from mirrored MAX and MIN procedures."""
    bounds = {}

    def max_value(node, path, alpha, beta):
        v = -inf
        for at, child in enumerate(node):
            v = max(v, value(child, f"{path}.{at}".strip("."), alpha, beta, min_value))
            if style == "test-first" and v >= beta:
                break
            alpha = max(alpha, v)
            if alpha >= beta:
                break
        bounds[path] = [v, None] if style == "own" else [alpha, beta]
        return alpha if style == "hard" else v

    def min_value(node, path, alpha, beta):
        v = inf
        for at, child in enumerate(node):
            v = min(v, value(child, f"{path}.{at}".strip("."), alpha, beta, max_value))
            if style == "test-first" and v <= alpha:
                break
            beta = min(beta, v)
            if alpha >= beta:
                break
        bounds[path] = [None, v] if style == "own" else [alpha, beta]
        return beta if style == "hard" else v

    def value(node, path, alpha, beta, player):
        return player(node, path, alpha, beta) if isinstance(node, list) else node

    max_value(tree, "", -inf, inf)
    return {p: [str(b) if b in (inf, -inf) else b for b in pair] for p, pair in bounds.items()}


def list_search(problem, most=60):
    """Return (order, path) from a frontier kept as a plain list; None if it runs too long."""
    topic, rules, h = problem["topic"], problem["conventions"], problem.get("h")
    arcs = [tuple(edge) for edge in problem["edges"]]
    if not problem["directed"]:
        arcs = [arc for u, v, c in arcs for arc in ((u, v, c), (v, u, c))]
    frontier, expanded, order, age = [([problem["start"]], 0, 0)], {}, [], 0
    if rules["goal_test"] == "generation" and problem["start"] in problem["goals"]:
        return [], [problem["start"]]
    while frontier and len(order) < most:
        path, g, _ = entry = _next_entry(frontier, topic, rules["ties"], h)
        frontier.remove(entry)
        if rules["repeats"] == "closed" and path[-1] in expanded:
            continue
        order.append(path[-1])
        expanded[path[-1]] = g
        if rules["goal_test"] == "removal" and path[-1] in problem["goals"]:
            return order, path
        children = []
        for _, node, cost in _in_order([a for a in arcs if a[0] == path[-1]], rules["successors"]):
            if rules["goal_test"] == "generation" and node in problem["goals"]:
                return order, [*path, node]
            if _admitted(node, g + cost, path, frontier, expanded, topic, rules["repeats"]):
                children.append(([*path, node], g + cost, age := age + 1))
        frontier = children + frontier if topic == "dfs" else frontier + children
    return None if frontier else (order, None)


def _in_order(arcs, successors):
    return {"alphabetical": sorted(arcs), "listed": arcs, "reversed": arcs[::-1]}[successors]


def _next_entry(frontier, topic, ties, h):
    def rank(entry):
        path, g, age = entry
        priority = g * (topic != "greedy") + (h[path[-1]] if topic != "ucs" else 0)
        return (
            priority,
            {"alphabetical": path[-1], "fifo": 0, "lifo": -age, "path": path}[ties],
            age,
        )

    return frontier[0] if topic in ("bfs", "dfs") else min(frontier, key=rank)


def _admitted(node, g, path, frontier, expanded, topic, repeats):
    if repeats in ("none", "closed", "path"):
        return repeats != "path" or node not in path
    queued = [entry for entry in frontier if entry[0][-1] == node]
    if not queued and node not in expanded:
        return True
    if topic not in ("ucs", "astar"):
        return False
    if queued and g < queued[0][1]:
        frontier.remove(queued[0])
        return True
    return not queued and repeats == "reopen" and g < expanded[node]
