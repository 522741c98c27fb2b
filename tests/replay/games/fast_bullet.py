import pygame

pygame.init()
screen = pygame.display.set_mode((320, 240))
shotX, shotY = 100, 216
alienX, alienY = 80, 104
alive = True

while True:
    pygame.event.get()
    screen.fill((0, 0, 0))
    shotY -= 30
    if shotY < 0:
        shotY = 216
    if shotX + 2 > alienX and shotX < alienX + 40 and shotY + 6 > alienY and shotY < alienY + 12:
        alive = False
    pygame.draw.rect(screen, (255, 255, 255), (shotX, shotY, 2, 6))
    if alive:
        pygame.draw.rect(screen, (0, 255, 0), (alienX, alienY, 40, 12))
    pygame.display.flip()
