from hitbox import Box


def land(player: Box, platform: Box) -> bool:
    #: Before this move, the feet were at y = {was}.
    was = player.bottom - player.vy
    if (
        player.right > platform.left
        and player.left < platform.right
        and was <= platform.top
        and player.bottom > platform.top
    ):
        #: The feet have crossed the line, so the player is stood on the top.
        player.bottom = platform.top
        player.vy = 0
        #: The player has landed on the platform.
        return True
    #: The player does not land, and carries on as it was.
    return False
