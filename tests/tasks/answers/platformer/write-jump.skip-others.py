JUMP = 4.5


def jump(player, tiles):
    for tile in tiles:
        if player.y + player.h != tile.y:
            continue
        if player.right <= tile.left or player.left >= tile.right:
            continue
        player.vy = -4.5
        return True
    return False
