"""`quizgen schema`."""

import json


def schema() -> None:
    """Print the JSON Schema of specs, for completion in an editor."""
    from quizgen.exam.schema import spec_schema

    print(json.dumps(spec_schema(), ensure_ascii=False, indent=1))
