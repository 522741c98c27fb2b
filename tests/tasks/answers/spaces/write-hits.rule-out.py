def hits(pointer, body, camera):
    world_x = pointer.x + camera.left
    world_y = pointer.y + camera.top
    if world_x < body.left or world_y < body.top:
        return False
    if world_x >= body.right or world_y >= body.bottom:
        return False
    return True
