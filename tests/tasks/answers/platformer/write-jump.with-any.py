JUMP = 4.5


def jump(player, tiles):
    standing = any(
        t.top == player.bottom and t.left < player.right and player.left < t.right for t in tiles
    )
    if standing:
        player.vy = -JUMP
    return standing
