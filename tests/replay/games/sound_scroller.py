import pygame

screen = pygame.display.set_mode((320, 240))
hero = pygame.Rect(0, 180, 16, 20)
coins = [pygame.Rect(x, 185, 8, 8) for x in range(500, 2000, 150)]
score = 0

while True:
    hero.x += 5
    camera = hero.x - 100
    for coin in coins[:]:
        if hero.colliderect(coin):
            coins.remove(coin)
            score += 1
            print(score)
    screen.fill((0, 0, 0))
    for coin in coins:
        pygame.draw.rect(screen, (255, 255, 0), (coin.x - camera, coin.y, coin.w, coin.h))
    pygame.draw.rect(screen, (0, 0, 255), (hero.x - camera, hero.y, hero.w, hero.h))
    pygame.display.flip()
