"""Rocks in space. Left and Right turn, Up thrusts and Space fires. Everything wraps round."""

import pygame
from pygame.math import Vector2

SIZE = WIDTH, HEIGHT = 640, 480
CENTRE = Vector2(WIDTH / 2, HEIGHT / 2)


class Dice:
    def __init__(self, seed):
        self.state = seed

    def roll(self, low, high):
        self.state = (self.state * 1103515245 + 12345) % 2**31
        return low + (self.state >> 8) % (high - low + 1)


def disc(radius, color):
    image = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(image, color, (radius, radius), radius)
    return image


class Drifter(pygame.sprite.Sprite):
    def __init__(self, radius, color, position, velocity, *groups):
        super().__init__(*groups)
        self.radius = radius
        self.image = disc(radius, color)
        self.position = Vector2(position)
        self.velocity = Vector2(velocity)
        self.rect = self.image.get_rect(center=self.position)

    def update(self):
        self.position += self.velocity
        self.position.x %= WIDTH
        self.position.y %= HEIGHT
        self.rect.center = self.position


class Rock(Drifter):
    def __init__(self, game, radius, position):
        velocity = Vector2(0.5 + 16 / radius, 0).rotate(game.dice.roll(0, 359))
        super().__init__(radius, (150, 140, 130), position, velocity, game.sprites, game.rocks)
        pygame.draw.circle(self.image, (115, 105, 100), (radius * 0.7, radius * 0.7), radius / 4)


class Bullet(Drifter):
    def __init__(self, game, position, direction):
        super().__init__(3, "yellow", position, direction * 6, game.sprites, game.bullets)
        self.frames_left = 55

    def update(self):
        super().update()
        self.frames_left -= 1
        if self.frames_left == 0:
            self.kill()


class Ship(Drifter):
    def __init__(self, game):
        super().__init__(13, (40, 70, 130), CENTRE, (0, 0), game.sprites)
        pygame.draw.polygon(self.image, "white", [(24, 13), (5, 6), (8, 13), (5, 20)])
        self.upright = self.image
        self.game = game
        self.angle = -90
        self.reload = 0

    @property
    def direction(self):
        return Vector2(1, 0).rotate(self.angle)

    def update(self):
        keys = pygame.key.get_pressed()
        self.angle += 5 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
        if keys[pygame.K_UP]:
            self.velocity += self.direction * 0.15
        self.velocity *= 0.98
        self.reload = max(self.reload - 1, 0)
        if keys[pygame.K_SPACE] and self.reload == 0:
            Bullet(self.game, self.position + self.direction * 17, self.direction)
            self.reload = 14
        self.image = pygame.transform.rotate(self.upright, -self.angle)
        self.rect = self.image.get_rect()
        super().update()


class Game:
    def __init__(self):
        pygame.init()
        self.screen = pygame.display.set_mode(SIZE)
        pygame.display.set_caption("Rocks")
        self.font = pygame.font.Font(None, 28)
        self.dice = Dice(7)
        self.sprites = pygame.sprite.Group()
        self.rocks = pygame.sprite.Group()
        self.bullets = pygame.sprite.Group()
        self.ship = Ship(self)
        self.started = False
        self.score = 0
        self.lives = 3
        self.wave = 0

    def next_wave(self):
        self.wave += 1
        for _ in range(2 + self.wave):
            away = Vector2(210, 0).rotate(self.dice.roll(0, 359))
            Rock(self, 32, self.ship.position + away)

    def split(self, rock):
        self.score += 320 // rock.radius
        if rock.radius > 16:
            Rock(self, rock.radius // 2, rock.position)
            Rock(self, rock.radius // 2, rock.position)

    def update(self):
        if not self.rocks:
            self.next_wave()
        self.sprites.update()
        touch = pygame.sprite.collide_circle
        for rock in pygame.sprite.groupcollide(self.rocks, self.bullets, True, True, touch):
            self.split(rock)
        if pygame.sprite.spritecollide(self.ship, self.rocks, True, touch):
            self.lives -= 1

    def draw(self):
        self.screen.fill((8, 8, 24))
        self.sprites.draw(self.screen)
        words = f"Score {self.score}   Lives {self.lives}" if self.started else "Press Space"
        self.screen.blit(self.font.render(words, True, "white"), (10, 10))
        pygame.display.flip()

    def run(self):
        clock = pygame.time.Clock()
        while True:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
                    self.started = True
            if self.started and self.lives > 0:
                self.update()
            self.draw()
            clock.tick(60)


if __name__ == "__main__":
    game = Game()
    game.run()
    pygame.quit()
