import pygame

screen = pygame.display.set_mode((400, 300))
puck = {"x": 200.0, "y": 20.0, "dx": 1.5, "dy": 3.0}
wall = {"x": 230, "y": 100, "w": 60, "h": 40}


def touching(a, b):
    if a["x"] + 8 < b["x"] or a["x"] - 8 > b["x"] + b["w"]:
        return False
    if a["y"] + 8 < b["y"] or a["y"] - 8 > b["y"] + b["h"]:
        return False
    return True


# It draws first, and moves afterwards.
while True:
    screen.fill((0, 0, 0))
    pygame.draw.circle(screen, (255, 255, 0), (int(puck["x"]), int(puck["y"])), 8)
    pygame.draw.rect(screen, (90, 90, 90), (wall["x"], wall["y"], wall["w"], wall["h"]))
    pygame.display.update()
    puck["x"] += puck["dx"]
    puck["y"] += puck["dy"]
    if touching(puck, wall):
        puck["dx"] *= -1
