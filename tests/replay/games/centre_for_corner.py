import pygame

window = pygame.display.set_mode((480, 320))
ball_x, ball_y, speed = 20, 150, 2
WALL_X, WALL_Y = 300, 100


def draw_ball(x, y):
    pygame.draw.circle(window, (255, 255, 255), (x, y), 20)


while True:
    ball_x += speed
    if ball_x + 40 > WALL_X and ball_x < WALL_X + 20:
        if ball_y + 40 > WALL_Y and ball_y < WALL_Y + 120:
            speed = -abs(speed)
    window.fill((0, 0, 0))
    pygame.draw.rect(window, (255, 160, 90), (WALL_X, WALL_Y, 20, 120))
    draw_ball(ball_x, ball_y)
    pygame.display.flip()
