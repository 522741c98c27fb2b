from box_box import check_for_collision
from hitbox import Box


def move_player(player: Box, tiles: list[Box]) -> bool:
    move_x(player, tiles)
    return move_y(player, tiles)


def move_x(player: Box, tiles: list[Box]) -> None:
    rightward = player.vx > 0
    player.x += player.vx
    for tile in tiles:
        if check_for_collision(player, tile):
            if rightward:
                player.right = tile.left
            else:
                player.left = tile.right
            player.vx = 0


def move_y(player: Box, tiles: list[Box]) -> bool:
    falling = player.vy > 0
    landed = False
    player.y += player.vy
    for tile in tiles:
        if check_for_collision(player, tile):
            if falling:
                player.bottom = tile.top
                landed = True
            else:
                player.top = tile.bottom
            player.vy = 0
    return landed
