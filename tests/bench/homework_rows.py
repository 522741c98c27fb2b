"""Marking a class's homework, with its report."""

import json
import random
import subprocess
import tomllib

from inputs import toml_value, write_scene, written
from measure import HITBOX, LESSONS, MEGABYTE, Row, cost, duration, output_of, size

# Each has two tasks of code. The shield's rules are the slowest of the core lessons'.
HOMEWORK = {
    "bounce-side": "hit-the-bottom predict-side predict-vx repair-flip find-a-tie write-bounce",
    "shield-erosion": "predict-column predict-count negative-offset break-top-row repair-top-row"
    " write-erode",
}
SHARE_RIGHT = 0.7
SOME_ARE_WRONG = 1  # The exit status.


def seal_of(values):
    """As src/tasks/handins/answers.cpp has it."""
    seal = 0xCBF29CE484222325
    for byte in "\n".join(map(str, values)).encode():
        seal = (seal ^ byte) * 0x100000001B3 % 2**64
    return f"{seal:016x}"


def hand_in_text(student, lesson_id, title, answers):
    tasks = [task for task, _, _ in answers]
    sealed = [student, lesson_id, title, "true", *tasks]
    sealed += [value for answer in answers for value in (*answer, 1)]
    fields = {
        "format": 1,
        "student": student,
        "lesson": lesson_id,
        "title": title,
        "built_in": True,
        "tasks": tasks,
        "seal": seal_of(sealed),
        "answer": [
            {"task": task, "text": text, "scene": scene, "time": 1} for task, text, scene in answers
        ],
    }
    lines = (f"{key} = {toml_value(value)}\n" for key, value in fields.items())
    return "# Hitbox Lab hand-in\n" + "".join(lines)


def possible_answers(folder, lesson_id, lesson, task_id):
    """Pairs of a text and a scene. For code and for a drag, the first is right."""
    number, page = next(
        (number, page)
        for number, page in enumerate(lesson["page"], 1)
        if page.get("task", {}).get("id") == task_id
    )
    task = page["task"]
    if task["kind"] == "predict":
        guesses = task.get("choices", ["2", "3", "-4"] if "ask" in task else ["left", "top"])
        return [(str(guess), "") for guess in guesses]
    if task["kind"] in {"repair", "write"}:
        faulty = [rule for rule in lesson["rule"] if rule.get("kind") == "faulty"]
        rules = LESSONS / lesson_id / "rules"
        return [
            ((rules / f"{each['id']}.py").read_text(), "") for each in [lesson["rule"][0], *faulty]
        ]
    scenes = []
    nothing = written(folder / "nothing.py", f"def {lesson['function']}(a, b): pass\n")
    for settings in task["solution"], []:
        options = [f"--set={each}" for each in settings]
        run = output_of(
            HITBOX, "run", lesson_id, "--page", number, "--code", nothing, *options, "--json"
        )
        bodies = [
            {"name": name, "shape": "sprite" if "pixels" in body else "box", **body}
            for name, body in json.loads(run)["bodies"].items()
        ]
        scenes.append(("", write_scene(folder / "scene.toml", bodies).read_text()))
    return scenes


def write_hand_ins(folder, lesson_id, count):
    """No two students' code is the same text."""
    dice = random.Random(1)
    lesson = tomllib.loads((LESSONS / lesson_id / "lesson.toml").read_text())
    choices = {
        task: possible_answers(folder, lesson_id, lesson, task)
        for task in HOMEWORK[lesson_id].split()
    }
    hand_ins = folder / f"{lesson_id}-{count}"
    hand_ins.mkdir()
    for student in range(count):
        answers = []
        for task, (first, *others) in choices.items():
            text, scene = first if dice.random() < SHARE_RIGHT else dice.choice(others)
            answers.append((task, f"{text}\nME = {student}\n" if "def " in text else text, scene))
        text = hand_in_text(f"Student {student}", lesson_id, lesson["title"], answers)
        written(hand_ins / f"{student}.txt", text)
    return hand_ins


def check_every_task_is_marked(lesson_id, hand_ins):
    command = [HITBOX, "check", lesson_id, hand_ins, "--json"]
    rows = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    marks = {task["mark"] for row in rows for task in row["tasks"]}
    assert {"passed", "wrong"} <= marks <= {"passed", "wrong", "error"}, marks


def homework(folder):
    for lesson_id in HOMEWORK:
        hand_ins = write_hand_ins(folder, lesson_id, 300)
        check_every_task_is_marked(lesson_id, hand_ins)
        for name, options in ("marks", []), ("report", ["--report", folder / "report.html"]):
            ours = cost(HITBOX, "check", lesson_id, hand_ins, *options, status=SOME_ARE_WRONG)
            yield Row(
                f"300 hand-ins, {lesson_id}, {name}",
                f"{duration(ours.seconds)}, {size(ours.memory)}",
                goal="10 s, 200 MB",
                met=ours.seconds < 10 and ours.memory < 200 * MEGABYTE,
            )
