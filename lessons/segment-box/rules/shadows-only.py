from hitbox import Box, Segment


def hits(segment: Segment, box: Box) -> bool:
    return (
        segment.right >= box.left
        and segment.left <= box.right
        and segment.bottom >= box.top
        and segment.top <= box.bottom
    )
