JUMP = 4.5


def jump(player, tiles):
    found = False
    for tile in tiles:
        shared = min(player.right, tile.right) - max(player.left, tile.left)
        if shared > 0 and tile.top - player.bottom == 0:
            found = True
            player.vy = -JUMP
    return found
