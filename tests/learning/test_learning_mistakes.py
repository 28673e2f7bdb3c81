"""What each mistake in a learning calculation leads to, worked on paper."""

import pytest
from mistake_cases import answers_of, cases, every_case
from support import marks_for, posed

LINE = {"x": [1, 3], "weights": [2], "bias": 1, "rate": 0.1, "loss": "half-mean"}
# ŷ = 3, 7, and the errors are −1, 4. L = 17/4. Σ error·x = 11 and Σ error = 3, so the gradient is
# 2 × (11, 3)/4 = (5.5, 1.5).
REGRESSION = cases(
    "regression",
    LINE | {"y": [4, 3]},
    ascent={"weights": "w=2.55; b=1.15"},
    error_reversed={"gradient": "w=-5.5; b=-1.5", "weights": "w=2.55; b=1.15"},
    # Both formulas lose theirs: the 1/(2n) of the loss, and the 1/n of the gradient.
    no_factor={"loss": "17", "gradient": "w=11; b=3", "weights": "w=0.9; b=0.7"},
    no_two={"gradient": "w=2.75; b=0.75", "weights": "w=1.725; b=0.925"},
    no_feature={"gradient": "w=1.5; b=1.5", "weights": "w=1.85; b=0.85"},
    not_squared={"loss": "1.25"},  # (1 + 4)/4.
    plain_errors={"loss": "0.75"},  # (−1 + 4)/4.
    # The errors are −2, 3, so L = 13/4 and the gradient is (7, 1)/2.
    no_bias={
        "predictions": "P1=2; P2=6",
        "loss": "3.25",
        "gradient": "w=3.5; b=0.5",
        "weights": "w=1.65; b=0.95",
    },
)

# P1 is the nearest in a straight line, and P2 by Manhattan distance.
POINTS = {"data": [[2, 2], [3, 0], [0, 5], [4, 4], [6, 1]], "query": [0, 0], "k": [1, 3]}

KNN = [
    *cases(
        "knn",
        POINTS | {"labels": list("ABBAA")},
        other_metric={
            "distances": "P1=4; P2=3; P3=5; P4=8; P5=7",
            "neighbours": "P2, P1, P3",
            "class_1": "B",
        },
        nearest_only={"class_3": "A"},  # A, B and B vote.
    ),
    *cases(
        "knn",
        POINTS | {"labels": list("ABBAA"), "metric": "manhattan"},
        other_metric={
            "distances": "P1=8; P2=9; P3=25; P4=32; P5=37",
            "neighbours": "P1, P2, P3",
            "class_1": "A",
        },
    ),
    *cases(
        "knn",
        POINTS | {"labels": list("BBAAA")},
        last_only={"class_3": "A"},  # B, B and A vote.
        farthest={"neighbours": "P5, P4, P3", "class_1": "A", "class_3": "A"},
    ),
]

KMEANS = [
    # Right: A A B B B, with means (1, 3) and (8, 3). Then P3 joins A: (2, 3) and (10, 3).
    *cases(
        "kmeans",
        {"data": [[x, 3] for x in (0, 2, 4, 8, 12)], "centroids": [[1, 0], [6, 0]], "rounds": 2},
        # (3, 6)/3 and (30, 9)/4. P3 still joins A: (7, 11)/4 and (27.5, 8.25)/3.
        centroid_counted={
            "centroids_1": "A=(1, 2); B=(7.5, 2.25)",
            "centroids_2": "A=(1.75, 2.75); B=(55/6, 2.75)",
        },
        not_reassigned={
            "clusters_2": "P1=A; P2=A; P3=B; P4=B; P5=B",
            "centroids_2": "A=(1, 3); B=(8, 3)",
        },
    ),
    # From P1, the squared distances are 8 and 9, but the Manhattan distances 4 and 3.
    *cases(
        "kmeans",
        {"data": [[0, 0], [2, 4], [4, 0]], "centroids": [[2, 2], [3, 0]], "rounds": 1},
        manhattan={"clusters_1": "P1=B; P2=A; P3=B", "centroids_1": "A=(2, 4); B=(2, 0)"},
    ),
    *cases(
        "kmeans",
        {
            "data": [[0, 0], [2, 4]],
            "centroids": [[2, 2], [3, 0]],
            "rounds": 1,
            "ask": ["distances"],
        },
        manhattan={"distances_1": "P1=(4, 3); P2=(2, 5)"},
    ),
    # P2 points the same way as B, but lies nearer to A.
    *cases(
        "kmeans",
        {"data": [[3, 1], [1, 1], [6, 6]], "centroids": [[2, 0], [5, 5]], "rounds": 1}
        | {"metric": "cosine"},
        euclidean={"clusters_1": "P1=A; P2=A; P3=B", "centroids_1": "A=(2, 1); B=(6, 6)"},
    ),
]

PERCEPTRON = [
    # Right: the scores 0 and 5 are errors, and 2 is not: (1, 2, 1), (−1, 1, 0), (−1, 1, 0).
    *cases(
        "perceptron",
        {"x": [[1, 2], [2, 1], [-1, 1]], "y": [1, -1, 1], "ask": ["weights"]},
        always={"weights": "t1=(1, 2, 1); t2=(-1, 1, 0); t3=(-2, 2, 1)"},
        bias_kept={"weights": "t1=(1, 2, 0); t2=(-1, 1, 0); t3=(-1, 1, 0)"},  # Scores 0, 4, 2.
        no_label={"weights": "t1=(1, 2, 1); t2=(3, 3, 2); t3=(3, 3, 2)"},  # 0, 5, 2.
        subtracted={"weights": "t1=(-1, -2, -1); t2=(-1, -2, -1); t3=(0, -3, -2)"},  # 0, −5, −2.
    ),
    # x₁ = 1.5 separates the two, but the last weights, (−1, 0, 0), get the first one wrong.
    *cases(
        "perceptron",
        {"x": [[1, 0], [2, 0]], "y": [1, -1], "ask": ["separable"]},
        last_line={"separable": "no"},
    ),
    # The last weights, (3, 3, 2), get P2 wrong.
    *cases(
        "perceptron",
        {"x": [[1, 2], [2, 1], [-1, 1]], "y": [1, -1, 1]},
        no_label={
            "training": "t1=(0, 1, 2, 1); t2=(5, 3, 3, 2); t3=(2, 3, 3, 2)",
            "separability": "B",
        },
    ),
]

LAYERS = [
    {"weights": [[2, 1], [1, -3]], "biases": [1, 1], "activation": "relu"},
    {"weights": [[-2, 3]], "biases": [1]},
]
# Right: the sums are 4 + 1 and −5 + 1, the hidden values (5, 0), and the output −10 + 1.
MLP = cases(
    "mlp",
    {"inputs": [1, 2], "layers": LAYERS},
    no_activation={"hidden_1": "(5, -4)", "output": "-21"},  # −10 − 12 + 1.
    no_bias={"sums_1": "h₁=4; h₂=-5", "hidden_1": "(4, 0)", "output": "-8"},
    bias_subtracted={"sums_1": "h₁=3; h₂=-6", "hidden_1": "(3, 0)", "output": "-7"},
    step_for_relu={"hidden_1": "(1, 0)", "output": "-1"},
    output_clipped={"output": "0"},
)

# Right: 1 + 2 × 2 + 3 × 5 = 20, then 26, 38 and 44.
IMAGE = {"image": [[1, 2, 3], [4, 5, 6], [7, 8, 9]], "kernel": [[1, 2], [0, 3]], "pool": 2}
# Right: ⌊(20 + 8 − 9)/2⌋ + 1 = 10, and (81 × 3 + 1) × 4 = 976 parameters.
LAYER = {"size": 20, "channels": 3, "filters": 4, "kernel": 9, "padding": 4, "stride": 2}

CONVOLUTION = [
    *cases(
        "convolution",
        IMAGE | {"layer": LAYER},
        # 3 × 1 + 2 × 4 + 5 = 16.
        flipped={"feature_map": "r1c1=16; r1c2=22; r2c1=34; r2c2=40", "pooled": "r1c1=40"},
        other_pooling={"pooled": "r1c1=32"},  # 128/4.
        no_plus_one={"size": "9"},
        padded_once={"size": "8"},  # ⌊15/2⌋ + 1.
        rounded_up={"size": "11"},
        no_biases={"parameters": "972"},
        no_channels={"parameters": "328"},  # (81 + 1) × 4.
    ),
    *cases("convolution", IMAGE | {"pooling": "average"}, other_pooling={"pooled": "r1c1=44"}),
]

EPISODE = {
    "transitions": [["A", "right", 12, "B"], ["B", "left", 1, "A"], ["B", "left", 2, "End"]],
    "q": {"A": {"left": 4, "right": 8}, "B": {"left": 16, "right": 8}},
    "terminal": ["End"],
    "rate": 0.5,
    "discount": 0.25,
}
LEFT_IN_B = {"policy": "A=right; B=left"}
# Each new value is the mean of the old one and the target.
# Right: the targets are 12 + 16/4, 1 + 12/4 and 2, which give 12, 10 and 6. B then goes right.
QLEARNING = cases(
    "qlearning",
    EPISODE,
    no_max={"values": "t1=11; t2=9; t3=5.5"},  # Targets 12 + 8/4, 1 + 4/4, 2.
    own_state={"values": "t1=11; t2=10.5; t3=7.5625"},  # 12 + 8/4, 1 + 16/4, 2 + 10.5/4.
    stale={"values": "t1=12; t2=9.5; t3=9"} | LEFT_IN_B,  # t2 aims at 1 + 8/4; t3 starts from 16.
    no_discount={"values": "t1=18; t2=17.5; t3=9.75"} | LEFT_IN_B,  # 12 + 16, 1 + 18, 2.
    old_kept={"values": "t1=16; t2=18.5; t3=19.5"} | LEFT_IN_B,  # 8 + 16/2, 16 + 5/2, 18.5 + 2/2.
    no_rate={"values": "t1=16; t2=5; t3=2"},
)

CASES = REGRESSION + KNN + KMEANS + PERCEPTRON + MLP + CONVOLUTION + QLEARNING


@every_case(CASES)
def test_a_mistake_gives_the_worked_answers(case):
    assert answers_of(case) == [case.answers]


@pytest.mark.parametrize(
    ("topic", "problem", "part", "answer", "names"),
    [
        # −Σ error × 2/4 for both parameters.
        (
            "regression",
            LINE | {"y": [4, 3]},
            "gradient",
            "-1.5 -1.5",
            ("error_reversed", "no_feature"),
        ),
        # Every example is added: the scores are 0, 5 and 2.
        (
            "perceptron",
            {"x": [[1, 2], [2, 1], [-1, 1]], "y": [1, -1, 1]},
            "training",
            "(0, 1, 2, 1) (5, 3, 3, 2) (2, 2, 4, 3)",
            ("always", "no_label"),
        ),
        # −2 × 4 + 3 × (−5).
        (
            "mlp",
            {"inputs": [1, 2], "layers": LAYERS},
            "output",
            "-23",
            ("no_activation", "no_bias"),
        ),
        ("convolution", IMAGE | {"layer": LAYER}, "size", "7", ("no_plus_one", "padded_once")),
        (
            "convolution",
            IMAGE | {"layer": LAYER},
            "parameters",
            "324",
            ("no_biases", "no_channels"),
        ),
        # The targets are 12 + 8, 1 + 4 and 2.
        ("qlearning", EPISODE, "values", "14 10.5 6.25", ("no_max", "no_discount")),
    ],
)
def test_two_mistakes_together_give_the_worked_answer(topic, problem, part, answer, names):
    mark = marks_for(posed(topic=topic, **problem), **{part: answer})[part]
    assert mark.pair.names == tuple(mistake.name for mistake in mark.mistakes) == names


def test_two_mistakes_are_named_where_they_leave_right_what_one_makes_wrong():
    """With no discount alone, B goes left. Here it ends with 6.25 for left, and so goes right."""
    problem = posed(topic="qlearning", **EPISODE)
    marks = marks_for(problem, values="14 10.5 6.25", policy="A=right; B=right")
    assert marks["values"].pair.names == ("no_max", "no_discount")
