"""Plays games from `hitbox code --for pygame` in real pygame, and notes what their rules did.

Usage: starter_player.py JOBS.json [PICTURES_FOLDER]

Each job has a `file`, the rule's `function`, and its `parameters`. For each it prints a line of
JSON: some of the rule's calls, each with the scene before and after it and the result.
"""

import json
import os
import random
import runpy
import sys
from collections import defaultdict
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402

FRAMES = 200
MOST_CALLS = 6
ARROWS = [pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_LEFT, pygame.K_UP, pygame.K_RIGHT]


def flattened(group):
    return [it for item in group for it in (item if isinstance(item, list) else [item])]


def scene_text(bodies):
    lines = ["format = 1"]
    for name, group, body in bodies:
        shape = type(body).__name__.rstrip("_").lower().replace("turned", "turned-")
        fields = {"name": name, "shape": shape, "group": group}
        kept = vars(body)
        for key in ("x", "y", "w", "h", "r", "angle", "x2", "y2", "points", "vx", "vy", "alive"):
            if key in kept and not (shape == "sprite" and key in "wh"):
                fields[key] = kept[key]
        if shape == "sprite":
            fields["pixels"] = ["".join(".#"[lit] for lit in row) for row in body.pixels]
        lines += ["[[body]]"] + [f"{key} = {json.dumps(it)}" for key, it in fields.items()]
    return "\n".join(lines)


class Player:
    def __init__(self, job):
        self.job = job
        self.frame = 0
        self.calls = {True: [], False: []}

    def watch(self, function):
        def watched(*arguments):
            bodies = []
            for name, given in zip(self.job["parameters"], arguments[-self.count :], strict=True):
                if isinstance(given, list):
                    bodies += [(f"{name}{i}", name, it) for i, it in enumerate(flattened(given))]
                else:
                    bodies.append((name, "", given))
            before = scene_text(bodies)
            result = function(*arguments)
            calls = self.calls[bool(result)]
            if len(calls) < MOST_CALLS // 2 and (not calls or self.frame > calls[-1]["frame"] + 9):
                names = {id(body): name for name, _, body in bodies}
                plain = json.loads(json.dumps(result, default=lambda body: names[id(body)]))
                after = scene_text(bodies)
                calls.append(dict(frame=self.frame, before=before, after=after, result=plain))
            return result

        return watched

    def begin(self):
        """Stands in for pygame.init, which a game calls once all its functions are defined."""
        names = sys._getframe(1).f_globals
        function = self.job["function"]
        self.count = len(self.job["parameters"])
        if function in names:
            names[function] = self.watch(names[function])
        for owner in names.values():
            if isinstance(owner, type) and function in vars(owner):
                setattr(owner, function, self.watch(getattr(owner, function)))
        pygame.display.init()
        pygame.font.init()

    def pressed(self):
        held = [] if self.frame < 30 else [ARROWS[(self.frame - 30) // 28 % len(ARROWS)]]
        return defaultdict(bool, dict.fromkeys(held, True))

    def tick(self, _rate):
        self.frame += 1
        if self.frame != FRAMES:
            return
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        screen = pygame.display.get_surface()
        ground = pygame.mask.from_threshold(screen, screen.get_at((0, 0)), (1, 1, 1))
        self.drawn = screen.get_width() * screen.get_height() - ground.count()
        if len(sys.argv) > 2:
            pygame.image.save(screen, Path(sys.argv[2], Path(self.job["file"]).stem + ".png"))

    def play(self):
        random.seed(1)
        pygame.init = self.begin
        pygame.key.get_pressed = self.pressed
        pygame.time.Clock = lambda: self
        runpy.run_path(self.job["file"], run_name="__main__")
        return {"drawn": self.drawn, "calls": self.calls[True] + self.calls[False]}


for job in json.loads(Path(sys.argv[1]).read_text()):
    try:
        print(json.dumps(Player(job).play()))
    except Exception as error:
        print(json.dumps({"error": repr(error)}))
