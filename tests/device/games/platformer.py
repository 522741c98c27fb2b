# Collect every coin and reach the flag. Left and Right run, and Up jumps.
import pygame
from pygame.locals import *

TILE = 32
LEVEL = [
    "####################",
    "#                  #",
    "#                  #",
    "# F  o             #",
    "######   o         #",
    "#       ###   o    #",
    "#            ###   #",
    "#                 o#",
    "#                ###",
    "#            o     #",
    "#           ###    #",
    "#       o          #",
    "#      ###         #",
    "# P o          o   #",
    "##########^^########",
]
GRAVITY = 0.6
JUMP = -11.5
RUN = 4
FASTEST_FALL = 12

pygame.init()
window = pygame.display.set_mode((len(LEVEL[0]) * TILE, len(LEVEL) * TILE))
pygame.display.set_caption("Coin hop")
clock = pygame.time.Clock()
font = pygame.font.SysFont("arial", 22)

walls = []
coins = []
lava = []
for row, line in enumerate(LEVEL):
    for column, letter in enumerate(line):
        x, y = column * TILE, row * TILE
        if letter == "#":
            walls.append(Rect(x, y, TILE, TILE))
        elif letter == "^":
            lava.append(Rect(x, y + 12, TILE, TILE - 12))
        elif letter == "o":
            coins.append(Rect(x + 8, y + 8, 16, 16))
        elif letter == "F":
            flag = Rect(x + 8, y, 16, TILE)
        elif letter == "P":
            start = (x + TILE // 2, y + TILE)

player = Rect(0, 0, 22, 28)
player.midbottom = start
fall_speed = 0
on_ground = False
score = 0
won = False


def move_player(dx):
    global fall_speed, on_ground
    player.x += dx
    for wall in walls:
        if player.colliderect(wall):
            if dx > 0:
                player.right = wall.left
            else:
                player.left = wall.right

    fall_speed = min(fall_speed + GRAVITY, FASTEST_FALL)
    player.y += fall_speed
    on_ground = False
    for wall in walls:
        if player.colliderect(wall):
            if fall_speed > 0:
                player.bottom = wall.top
                on_ground = True
            else:
                player.top = wall.bottom
            fall_speed = 0


def redraw():
    window.fill("skyblue")
    for wall in walls:
        pygame.draw.rect(window, "sienna4", wall)
    for pool in lava:
        pygame.draw.rect(window, "orangered", pool)
    for coin in coins:
        pygame.draw.rect(window, "gold", coin, border_radius=5)
    pygame.draw.rect(window, "gray50" if coins else "forestgreen", flag)
    pygame.draw.rect(window, "navy", player)
    words = "You made it!" if won else "Coins: " + str(score)
    window.blit(font.render(words, True, "white"), (40, 4))
    pygame.display.update()


running = True
while running:
    clock.tick(60)
    for event in pygame.event.get():
        if event.type == QUIT:
            running = False

    keys = pygame.key.get_pressed()
    if not won:
        if keys[K_UP] and on_ground:
            fall_speed = JUMP
        move_player((keys[K_RIGHT] - keys[K_LEFT]) * RUN)

    for coin in coins[:]:
        if player.colliderect(coin):
            coins.remove(coin)
            score += 1
    if player.collidelist(lava) != -1:
        player.midbottom = start
        fall_speed = 0
    if player.colliderect(flag) and not coins:
        won = True
    redraw()

pygame.quit()
