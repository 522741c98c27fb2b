import pygame.constants

pygame.event.clear()
for name in "QUIT KEYDOWN MOUSEBUTTONUP USEREVENT K_LEFT K_a K_KP_0 K_LSHIFT KMOD_CTRL SRCALPHA FULLSCREEN BLEND_RGBA_MAX".split():
    print(name, getattr(pygame.constants, name))
codes = list(range(8, 10)) + [13, 27, 32, 44, 48, 91, 97, 127] + list(range(pygame.K_CAPSLOCK, pygame.K_KP_PERIOD + 1))
for code in codes + list(range(pygame.K_LCTRL, pygame.K_RGUI + 1)):
    print(code, pygame.key.name(code))
print(pygame.key.key_code("left shift"), pygame.key.key_code("return"))

HIT, MISS = pygame.USEREVENT + 1, pygame.USEREVENT + 2
for turn in range(60):
    for _ in range(roll(0, 3)):
        pygame.event.post(pygame.event.Event(pick([HIT, MISS]), {"turn": turn}, points=roll(1, 9)))
    if turn % 10 == 0:
        pick([pygame.event.set_blocked, pygame.event.set_allowed])(MISS)
        pygame.event.clear(MISS)
    print(pygame.event.peek(HIT), [(it.type, it.turn, it.points) for it in pygame.event.get(pick([HIT, [MISS], (HIT, MISS)]))])
print(pygame.event.Event(HIT, a=1), pygame.event.Event(HIT, a=1) == pygame.event.Event(HIT, a=2))
attempt("key", lambda: pygame.event.Event(HIT).key)
