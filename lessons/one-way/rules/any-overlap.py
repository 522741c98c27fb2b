from hitbox import Box


def land(player: Box, platform: Box) -> bool:
    if (
        player.right > platform.left
        and player.left < platform.right
        and player.top < platform.bottom
        and player.bottom > platform.top
    ):
        #: The boxes overlap, so the player is stood on the top.
        player.bottom = platform.top
        player.vy = 0
        #: The player has landed on the platform.
        return True
    #: The player does not land, and carries on as it was.
    return False
