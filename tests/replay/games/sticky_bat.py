import pygame

screen = pygame.display.set_mode((400, 300))
bat = pygame.Rect(30, 120, 16, 70)
ball = pygame.Rect(52, 70, 10, 10)
dx, dy = -1, 3

while True:
    ball.move_ip(dx, dy)
    if bat.colliderect(ball):
        dx = -dx
    screen.fill((0, 0, 0))
    pygame.draw.rect(screen, (255, 255, 255), bat)
    pygame.draw.rect(screen, (255, 255, 255), ball)
    pygame.display.flip()
