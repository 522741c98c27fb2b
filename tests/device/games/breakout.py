# Breakout. Left and Right move the paddle, and Space serves.
import sys

import pygame

pygame.init()

WIDTH = 640
HEIGHT = 480
TOP = 40
FPS = 60

BACKGROUND = (16, 18, 32)
WHITE = (240, 240, 240)
GREY = (90, 96, 120)
ROW_COLORS = [
    (230, 70, 70),
    (240, 150, 50),
    (235, 215, 70),
    (80, 200, 100),
    (70, 150, 240),
]

COLUMNS = 10
BRICK_WIDTH = 60
BRICK_HEIGHT = 20
GAP = 4
PADDLE_SPEED = 8
BALL_SIZE = 12

screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption("Breakout")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 30)
big_font = pygame.font.Font(None, 56)


class Brick:
    def __init__(self, column, row):
        x = GAP // 2 + column * (BRICK_WIDTH + GAP)
        y = TOP + 40 + row * (BRICK_HEIGHT + GAP)
        self.rect = pygame.Rect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
        self.color = ROW_COLORS[row]
        self.points = 10 * (len(ROW_COLORS) - row)

    def draw(self):
        pygame.draw.rect(screen, self.color, self.rect)


class Paddle:
    def __init__(self):
        self.rect = pygame.Rect(0, HEIGHT - 36, 96, 14)
        self.rect.centerx = WIDTH // 2

    def move(self, keys):
        if keys[pygame.K_LEFT]:
            self.rect.x -= PADDLE_SPEED
        if keys[pygame.K_RIGHT]:
            self.rect.x += PADDLE_SPEED
        if self.rect.left < 0:
            self.rect.left = 0
        if self.rect.right > WIDTH:
            self.rect.right = WIDTH

    def draw(self):
        pygame.draw.rect(screen, WHITE, self.rect)


class Ball:
    def __init__(self):
        self.rect = pygame.Rect(0, 0, BALL_SIZE, BALL_SIZE)
        self.vx = 0
        self.vy = 0
        self.served = False

    def wait_on(self, paddle):
        self.rect.centerx = paddle.rect.centerx
        self.rect.bottom = paddle.rect.top

    def serve(self):
        self.served = True
        self.vx = 3
        self.vy = -5

    def move_across(self, bricks):
        self.rect.x += self.vx
        if self.rect.left < 0:
            self.rect.left = 0
            self.vx = abs(self.vx)
        if self.rect.right > WIDTH:
            self.rect.right = WIDTH
            self.vx = -abs(self.vx)
        hits = [brick for brick in bricks if self.rect.colliderect(brick.rect)]
        if hits:
            if self.vx > 0:
                self.rect.right = hits[0].rect.left
            else:
                self.rect.left = hits[0].rect.right
            self.vx = -self.vx
        return hits

    def move_down(self, bricks):
        self.rect.y += self.vy
        if self.rect.top < TOP:
            self.rect.top = TOP
            self.vy = abs(self.vy)
        hits = [brick for brick in bricks if self.rect.colliderect(brick.rect)]
        if hits:
            if self.vy > 0:
                self.rect.bottom = hits[0].rect.top
            else:
                self.rect.top = hits[0].rect.bottom
            self.vy = -self.vy
        return hits

    def bounce_off(self, paddle):
        if self.rect.colliderect(paddle.rect):
            self.rect.bottom = paddle.rect.top
            self.vy = -abs(self.vy)
            # The further from the middle it lands, the wider it flies.
            offset = self.rect.centerx - paddle.rect.centerx
            self.vx = min(1 + abs(offset) // 10, 5)
            if offset < 0:
                self.vx = -self.vx

    def draw(self):
        pygame.draw.rect(screen, WHITE, self.rect, border_radius=3)


def build_wall():
    wall = []
    for row in range(len(ROW_COLORS)):
        for column in range(COLUMNS):
            wall.append(Brick(column, row))
    return wall


def show_message(words):
    text = big_font.render(words, True, WHITE)
    screen.blit(text, text.get_rect(center=(WIDTH // 2, HEIGHT // 2 + 40)))


def draw_everything():
    screen.fill(BACKGROUND)
    pygame.draw.line(screen, GREY, (0, TOP - 2), (WIDTH, TOP - 2), 2)
    for brick in bricks:
        brick.draw()
    paddle.draw()
    if lives > 0:
        ball.draw()
    screen.blit(font.render(f"Score: {score}", True, WHITE), (10, 10))
    screen.blit(font.render(f"Lives: {lives}", True, WHITE), (WIDTH - 95, 10))
    if lives == 0:
        show_message("Game over")
    elif not bricks:
        show_message("You win!")
    elif not ball.served:
        show_message("Press Space")
    pygame.display.flip()


paddle = Paddle()
ball = Ball()
bricks = build_wall()
score = 0
lives = 3

while True:
    playing = lives > 0 and len(bricks) > 0
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            pygame.quit()
            sys.exit()
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            if not playing:
                bricks = build_wall()
                ball.served = False
                score = 0
                lives = 3
            elif not ball.served:
                ball.serve()

    paddle.move(pygame.key.get_pressed())

    if not ball.served:
        ball.wait_on(paddle)
    elif playing:
        for brick in ball.move_across(bricks):
            bricks.remove(brick)
            score += brick.points
        for brick in ball.move_down(bricks):
            bricks.remove(brick)
            score += brick.points
        ball.bounce_off(paddle)
        if ball.rect.top > HEIGHT:
            lives -= 1
            ball.served = False

    draw_everything()
    clock.tick(FPS)
