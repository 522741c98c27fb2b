from hitbox import Box, Segment


def hits(segment: Segment, box: Box) -> bool:
    if (
        segment.right >= box.left
        and segment.left <= box.right
        and segment.bottom >= box.top
        and segment.top <= box.bottom
    ):
        #: The shadows meet on both rulers, so the code says hit.
        return True
    #: The segment never enters one of the slabs, so it misses.
    return False
