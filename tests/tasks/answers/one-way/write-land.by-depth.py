def land(player, platform):
    depth = player.y + player.h - platform.y
    across = min(player.right, platform.right) - max(player.left, platform.left)
    if across <= 0 or depth <= 0 or depth > player.vy:
        return False
    player.y -= depth
    player.vy = 0
    return True
