#include "lesson/tasks/solutions.hpp"

namespace hitbox::lesson {

std::vector<Solution> other_solutions() {
  return {
      {"point-box",
       "def hits(p, b): return b.x <= p.x < b.x + b.width and b.y <= p.y < b.y + b.height"},
      {"point-box", R"(
def inside(shot, enemy):
	if shot.x < enemy.get_left() or shot.x >= enemy.get_right():
		return False
	return not (shot.y < enemy.top or shot.y >= enemy.bottom)
)"},
      {"point-box", "def hits(p, b): return (p.x - b.x) // b.w == (p.y - b.y) // b.h == 0"},

      {"box-box", R"(
def check_for_collision(a, b):
    return (abs(a.centerx - b.centerx) < (a.w + b.w) / 2
            and abs(a.centery - b.centery) < (a.h + b.h) / 2)
)"},
      {"box-box", R"(
def check_for_collision(a, b):
    across = min(a.right, b.right) - max(a.left, b.left)
    down = min(a.bottom, b.bottom) - max(a.top, b.top)
    return max(0, across) * max(0, down) > 0
)"},
      {"box-box", R"(
    def check_for_collision(self, one, two):
        gaps = [one.left - two.right, two.left - one.right, one.top - two.bottom, two.top - one.bottom]
        return not any(gap >= 0 for gap in gaps)
)"},

      {"box-box", R"(
from __future__ import annotations
import math as m, random, typing
from math import *
from typing import Optional
def check_for_collision(a: typing.Any, b: "Box") -> Optional[bool]:
    return m.fabs(a.centerx - b.centerx) * 2 < a.w + b.w and fabs(a.centery - b.centery) * 2 < a.h + b.h
)"},

      {"many-bodies", R"(
from circle_circle import hits
def find_pairs(balls):
    return [[a, b] for i, a in enumerate(balls) for b in balls[i + 1:] if hits(a, b)]
)"},
      {"brick-center", R"(
def collision_detection(ball, bricks):
    for b in bricks:
        if b.alive == 1 and b.left < ball.x < b.right and b.top < ball.y < b.bottom:
            ball.vy *= -1
            b.alive = 0
            return [b]
    return []
)"},

      {"coins", R"(
from box_box import check_for_collision
def check_for_collision_list(tank, coins):
    return [coin for coin in coins if check_for_collision(coin, tank)]
)"},
      {"coins", R"(
class Window:
    def check_for_collision(self, a, b):
        return b.right > a.left and b.left < a.right and b.bottom > a.top and b.top < a.bottom
    def check_for_collision_list(self, sprite, sprites):
        found = []
        i = 0
        while i < len(sprites):
            if sprites[i].alive and self.check_for_collision(sprite, sprites[i]):
                found += [sprites[i]]
            i += 1
        return found
)"},
      {"coins", R"(
def check_for_collision_list(tank, coins):
    left = list(coins)
    for c in coins:
        if c.x >= tank.right or c.right <= tank.x or c.y >= tank.bottom or c.bottom <= tank.y:
            left.remove(c)
    return left
)"},

      {"brick-center", R"(
def collision_detection(ball, bricks):
    hit = []
    for b in bricks:
        if b.alive == 1:
            if ball.x > b.x and ball.x < b.x + b.w and ball.y > b.y and ball.y < b.y + b.h:
                ball.vy = -ball.vy
                b.alive = False
                hit = hit + [b]
    return hit
)"},
      {"brick-center", R"(
def collision_detection(ball, bricks):
    hit = [b for b in bricks if b.alive and b.left < ball.x < b.right and b.top < ball.y < b.bottom]
    for b in hit:
        b.alive = False
    ball.vy *= (-1) ** len(hit)
    return hit
)"},
      {"brick-center", R"(
def collision_detection(ball, bricks):
    hit, i = [], 0
    while i < len(bricks):
        b = bricks[i]
        i += 1
        if abs(ball.x - b.center_x) >= b.w / 2 or abs(ball.y - b.center_y) >= b.h / 2: continue
        if b.alive:
            b.alive, ball.change_y = False, -ball.change_y
            hit.append(b)
    return hit
)"},
      {"brick-center", R"(
def collision_detection(ball, bricks):
    hit = [b for b in bricks if b.alive and dist(ball.x, ball.y, constrain(ball.x, b.left, b.right),
                                                 constrain(ball.y, b.top, b.bottom)) < ball.radius]
    for b in hit:
        b.alive = False
    if hit:
        ball.change_y *= -1
    return hit
)",
       "write-detection"},
      {"brick-center", R"(
import math
def collision_detection(ball, bricks):
    speed, hit = ball.vy, []
    for b in reversed(bricks):
        dx = max(abs(ball.x - b.center_x) - b.w / 2, 0)
        dy = max(abs(ball.y - b.center_y) - b.h / 2, 0)
        if math.sqrt(dx ** 2 + dy ** 2) < ball.r and b.alive:
            b.alive = False
            ball.vy = -speed
            hit.insert(0, b)
    return hit
)",
       "write-detection"},
      {"brick-center", R"(
def hits(c, b):
    x, y = sorted([b.left, c.x, b.right])[1], sorted([b.top, c.y, b.bottom])[1]
    return (x - c.x) ** 2 + (y - c.y) ** 2 < c.r ** 2
def collision_detection(ball, bricks):
    hit = []
    for brick in bricks:
        if not brick.alive or not hits(ball, brick): continue
        if len(hit) == 0: ball.vy = 0 - ball.vy
        brick.alive = False; hit.append(brick)
    return hit
)",
       "write-detection"},

      {"bounce-side", R"(
def handle_collision(ball, brick):
    depths = {"bottom": brick.bottom - ball.top, "top": ball.bottom - brick.top,
              "right": brick.right - ball.left, "left": ball.right - brick.left}
    side = min(depths, key=lambda name: depths[name])
    if depths[side] <= 0:
        return None
    brick.alive = False
    if side in ("left", "right"):
        ball.vx = abs(ball.vx) * (1 if side == "right" else -1)
    else:
        ball.vy = abs(ball.vy) * (1 if side == "bottom" else -1)
    return side
)"},
      {"bounce-side", R"(
def handle_collision(ball, brick):
    dx = ball.center_x - brick.center_x
    dy = ball.center_y - brick.center_y
    across = (ball.w + brick.w) / 2 - abs(dx)
    down = (ball.h + brick.h) / 2 - abs(dy)
    if across > 0 and down > 0:
        brick.alive = False
        if across < down:
            ball.vx = -abs(ball.vx) if dx < 0 else abs(ball.vx)
            return "left" if dx < 0 else "right"
        ball.vy = -abs(ball.vy) if dy < 0 else abs(ball.vy)
        return "top" if dy < 0 else "bottom"
)"},
      {"bounce-side", R"(
def handle_collision(ball, brick):
    depth, _, side, x, y = sorted([
        (brick.bottom - ball.top, 0, "bottom", 0, 1), (ball.bottom - brick.top, 1, "top", 0, -1),
        (brick.right - ball.left, 2, "right", 1, 0), (ball.right - brick.left, 3, "left", -1, 0)])[0]
    if depth <= 0:
        return
    if ball.vx * x < 0: ball.vx = -ball.vx
    if ball.vy * y < 0: ball.vy = -ball.vy
    brick.alive = False
    return side
)"},

      {"shield-erosion", R"(
def erode_shields(alien, shields):
    count = 0
    for s in shields:
        for y in range(max(alien.top, s.top), min(alien.bottom, s.bottom)):
            for x in range(max(alien.left, s.left), min(alien.right, s.right)):
                count += s.pixels[y - s.y][x - s.x]
                s.pixels[y - s.y][x - s.x] = False
    return count
)"},
      {"shield-erosion", R"(
def erode_shields(alien, shields):
    doomed = [(s, r, c) for s in shields for r in range(s.height) for c in range(s.width)
              if s.pixels[r][c] and alien.left <= s.x + c < alien.right and alien.top <= s.y + r < alien.bottom]
    for s, r, c in doomed:
        s.pixels[r][c] = False
    return len(doomed)
)"},
      {"shield-erosion", R"(
def lit(shields):
    return sum(sum(row) for s in shields for row in s.pixels)
def erode_shields(alien, shields):
    before = lit(shields)
    for s in shields:
        for r, row in enumerate(s.pixels):
            for c in range(len(row)):
                if 0 <= s.y + r - alien.y < alien.h and 0 <= s.x + c - alien.x < alien.w:
                    row[c] = False
    return before - lit(shields)
)"},

      // These divide, as most published ones do, so rounding must not fail them.
      {"segment-circle", R"(
def hits(s, c):
    dx, dy = s.x2 - s.x, s.y2 - s.y
    t = 0 if dx == dy == 0 else constrain(((c.x - s.x) * dx + (c.y - s.y) * dy) / (dx * dx + dy * dy), 0, 1)
    return dist(c.x, c.y, s.x + t * dx, s.y + t * dy) <= c.r
)"},
      {"polygon-polygon", R"(
import math
def hits(a, b):
    for points in (a.points, b.points):
        for i, (x, y) in enumerate(points):
            nx, ny = points[i - 1][1] - y, x - points[i - 1][0]
            size = math.hypot(nx, ny)
            first, second = [[px * (nx / size) + py * (ny / size) for px, py in p.points] for p in (a, b)]
            if max(first) <= min(second) or max(second) <= min(first):
                return False
    return True
)"},
      {"many-bodies", R"(
def find_pairs(balls):
    balls.sort(key=lambda ball: -ball.y)
    return [[b, a] for i, a in enumerate(balls) for b in balls[:i] if dist(a.x, a.y, b.x, b.y) < a.r + b.r]
)"},
  };
}

}  // namespace hitbox::lesson
