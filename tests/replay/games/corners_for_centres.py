import math

import pygame

screen = pygame.display.set_mode((400, 400))
enemyImg = pygame.Surface((64, 64))
bulletImg = pygame.Surface((8, 8))
enemyX = [40, 150, 260]
enemyY = [50, 50, 50]
bulletX, bulletY = 200, 380


def is_collision(x1, y1, x2, y2):
    distance = math.sqrt(math.pow(x1 - x2, 2) + (y1 - y2) ** 2)
    return distance < 27


while True:
    screen.fill((255, 255, 255))
    bulletY -= 4
    for i in range(3):
        if is_collision(enemyX[i], enemyY[i], bulletX, bulletY):
            bulletY = 380
        screen.blit(enemyImg, (enemyX[i], enemyY[i]))
    screen.blit(bulletImg, (bulletX, bulletY))
    pygame.display.update()
