import pygame


class Crate(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.image = pygame.Surface((10, 10))
        self.rect = self.image.get_rect(topleft=(50, 0))
        self.speed = 0

    def update(self, ledges):
        self.speed += 2
        self.rect.y += self.speed
        for ledge in pygame.sprite.spritecollide(self, ledges, False):
            self.rect.bottom = ledge.rect.top
            self.speed = 0


class Ledge(pygame.sprite.Sprite):
    def __init__(self, y):
        super().__init__()
        self.image = pygame.Surface((200, 4))
        self.rect = self.image.get_rect(topleft=(0, y))


def main():
    screen = pygame.display.set_mode((300, 600))
    crate = Crate()
    ledges = pygame.sprite.Group(Ledge(400))
    everything = pygame.sprite.Group(crate, ledges)
    while True:
        crate.update(ledges)
        screen.fill("white")
        everything.draw(screen)
        pygame.display.flip()


main()
