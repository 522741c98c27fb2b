#pragma once

#include <string_view>

/// Small games, as a learner would write them.
namespace hitbox::test {

/// With no key held, the ball comes in at the paddle's side and stays there. Left gets the paddle
/// out of its way.
constexpr std::string_view sticky_game = R"(import pygame

screen = pygame.display.set_mode((400, 300))
clock = pygame.time.Clock()
paddle = pygame.Rect(160, 240, 80, 20)
ball = pygame.Rect(110, 222, 10, 10)
dx, dy = 2, 1

while True:
    pygame.event.get()
    if pygame.key.get_pressed()[pygame.K_LEFT] and paddle.x > 0:
        paddle.x -= 4
    ball.x += dx
    ball.y += dy
    if ball.colliderect(paddle):
        dy = -dy
    screen.fill((16, 20, 32))
    pygame.draw.rect(screen, (200, 140, 255), paddle)
    pygame.draw.rect(screen, (255, 255, 255), ball)
    pygame.display.flip()
    clock.tick(60)
)";

/// It prints each key and click, at ten frames a second. Q quits, E fails and W never draws again.
constexpr std::string_view clicking_game = R"(import pygame

screen = pygame.display.set_mode((200, 100))
clock = pygame.time.Clock()
dot = pygame.Rect(10, 10, 8, 8)
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.MOUSEBUTTONDOWN:
            print("click", event.pos)
        if event.type == pygame.KEYDOWN:
            print("key", pygame.key.name(event.key))
            if event.key == pygame.K_q:
                running = False
            if event.key == pygame.K_e:
                dot.x = dot.y / 0
            while event.key == pygame.K_w:
                dot.x = 1
    screen.fill((0, 0, 0))
    pygame.draw.rect(screen, (255, 0, 0), dot)
    pygame.display.flip()
    clock.tick(10)
)";

}  // namespace hitbox::test
