def hits(mouse, thing, view):
    dx = mouse.x - (thing.x - view.x)
    dy = mouse.y - (thing.y - view.y)
    return 0 <= dx < thing.w and 0 <= dy < thing.h
