"""Files for the benchmarks to work on."""

import json

from measure import LESSONS

FOUR_EDGES = LESSONS / "box-box" / "rules" / "four-edges.py"


def written(path, text):
    path.write_text(text)
    return path


def toml_value(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml_value(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value)


def write_scene(path, bodies):
    return written(path, f"format = 1\nbody = {toml_value(list(bodies))}\n")


def write_long_code(folder, functions):
    """A rule for box-box, followed by this many other functions."""
    helpers = (
        f"\ndef gap{n}(a: Box, b: Box):\n    return a.x - b.x + {n}\n" for n in range(functions)
    )
    return written(folder / "long.py", FOUR_EDGES.read_text() + "".join(helpers))


def write_class(folder, count):
    """Correct answers, since marking stops early on a wrong one. No two are the same text."""
    folder.mkdir()
    for learner in range(count):
        written(folder / f"learner{learner}.py", f"{FOUR_EDGES.read_text()}\nLEARNER = {learner}\n")
    return folder
