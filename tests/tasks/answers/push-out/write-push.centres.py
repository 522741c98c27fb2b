def push_out(player, wall):
    dx = player.center_x - wall.center_x
    dy = player.center_y - wall.center_y
    across = (player.w + wall.w) / 2 - abs(dx)
    down = (player.h + wall.h) / 2 - abs(dy)
    if across <= 0 or down <= 0:
        return None
    if across < down:
        player.x += -across if dx < 0 else across
        return "left" if dx < 0 else "right"
    player.y += -down if dy < 0 else down
    return "top" if dy < 0 else "bottom"
