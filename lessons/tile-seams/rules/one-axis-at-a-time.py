from box_box import check_for_collision
from hitbox import Box


def move_player(player: Box, tiles: list[Box]) -> bool:
    move_x(player, tiles)
    #: The player ends the frame at ({player.x}, {player.y}), with vy = {player.vy}.
    return move_y(player, tiles)


def move_x(player: Box, tiles: list[Box]) -> None:
    rightward = player.vx > 0
    #: The player moves across only, to x = {player.x}.
    player.x += player.vx
    for tile in tiles:
        if check_for_collision(player, tile):
            if rightward:
                #: The move was to the right, so this is a wall on the right.
                player.right = tile.left
            else:
                #: The move was not to the right, so this is a wall on the left.
                player.left = tile.right
            player.vx = 0


def move_y(player: Box, tiles: list[Box]) -> bool:
    falling = player.vy > 0
    landed = False
    #: The player moves up or down only, to y = {player.y}.
    player.y += player.vy
    for tile in tiles:
        if check_for_collision(player, tile):
            if falling:
                #: The move was downward, so this is a floor.
                player.bottom = tile.top
                landed = True
            else:
                #: The move was not downward, so this is a ceiling.
                player.top = tile.bottom
            player.vy = 0
    return landed
