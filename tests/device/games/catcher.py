# the basket follows the mouse. everything moves by dt, so its all floats
import math, pygame as pg

pg.init()
pg.mixer.init()
W, H = 500, 400
display = pg.display.set_mode((W, H))
clock = pg.time.Clock()

def make_star(size):
    s = pg.Surface((size, size))
    s.set_colorkey((0, 0, 0))
    pg.draw.rect(s, (255, 220, 0), (0, size // 3, size, size // 3))
    pg.draw.rect(s, (255, 220, 0), (size // 3, 0, size // 3, size))
    return s

class Star(pg.sprite.Sprite):
    count = 0
    def __init__(self):
        pg.sprite.Sprite.__init__(self)
        Star.count += 1
        self.image = pg.transform.scale(make_star(12), (24 + Star.count % 3 * 12,) * 2)
        self.mask = pg.mask.from_surface(self.image)
        self.rect = self.image.get_rect(midbottom=(40 + Star.count * 137 % 420, 0))
        self.speed = 90 + Star.count * 31 % 100
    def update(self, dt):
        self.rect.y += self.speed * dt
        self.rect.x += math.sin(self.rect.y / 30) * 1.5
        if self.rect.top > H:
            self.kill()

class Basket(pg.sprite.Sprite):
    def __init__(self):
        super(Basket, self).__init__()
        self.image = pg.Surface([80, 16])
        self.image.fill((160, 110, 60))
        self.rect = self.image.get_rect(bottom=H - 10)
    def update(self, dt):
        self.rect.centerx += (pg.mouse.get_pos()[0] - self.rect.centerx) * 0.25
        self.rect.clamp_ip(display.get_rect())

basket = pg.sprite.GroupSingle(Basket())
stars = pg.sprite.Group()
sparks = []
last_star = pg.time.get_ticks()
dt = 0
done = False
while not done:
    for ev in pg.event.get():
        done = done or ev.type == pg.QUIT
    if pg.time.get_ticks() - last_star > 410:
        last_star = pg.time.get_ticks()
        stars.add(Star())
    stars.update(dt)
    basket.update(dt)
    for star in pg.sprite.spritecollide(basket.sprite, stars, True, pg.sprite.collide_mask):
        for k in range(6):
            sparks.append({"pos": pg.Vector2(star.rect.center), "vel": pg.Vector2(0, -130).rotate(k * 25 - 60), "life": 0.6})
    display.fill((20, 10, 50))
    pg.draw.polygon(display, (40, 30, 80), [(0, H), (W / 3, H - 120.5), (W * 0.7, H)])
    stars.draw(display)
    basket.draw(display)
    for spark in sparks:
        spark["pos"] += spark["vel"] * dt
        spark["life"] -= dt
        pg.draw.circle(display, "orange", spark["pos"], 2 + max(spark["life"], 0) * 8)
    sparks = [s for s in sparks if s["life"] > 0]
    pg.display.flip()
    dt = clock.tick(60) / 1000
