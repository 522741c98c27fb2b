import pygame

screen = pygame.display.set_mode((400, 300))
ball = pygame.Rect(200, 150, 10, 10)
left_y = 100
right = pygame.Rect(380, 100, 10, 60)
guard = pygame.Rect(200, 10, 20, 20)
dx, dy = 5, 3

while True:
    ball.x += dx
    ball.y += dy
    if ball.top <= 0 or ball.bottom >= 300:
        dy = -dy
    if ball.right < 0 or ball.left > 400:
        ball.center = (200, 150)
    if ball.x > 200 and right.top + 10 > ball.y:
        right.y -= 2
    if ball.x > 200 and right.bottom - 10 < ball.y:
        right.y += 2
    left_y += 4 if ball.centery > left_y + 30 else -4
    if pygame.Vector2(ball.center).distance_to(guard.center) < 150:
        guard.x += 1 if ball.x > guard.x else -1
    if ball.colliderect(right):
        dx = -abs(dx)
    if 0 < ball.left < 20 and left_y - 10 < ball.y < left_y + 60:
        dx = abs(dx)
    screen.fill((0, 0, 0))
    pygame.draw.line(screen, (90, 90, 90), (200, 0), (200, 300))
    pygame.draw.rect(screen, (255, 0, 0), guard)
    pygame.draw.rect(screen, (255, 255, 255), (10, left_y, 10, 60))
    pygame.draw.rect(screen, (255, 255, 255), right)
    pygame.draw.ellipse(screen, (255, 255, 255), ball)
    pygame.display.flip()
