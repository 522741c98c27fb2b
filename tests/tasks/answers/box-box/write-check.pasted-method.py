    def check_for_collision(self, one, two):
        gaps = [one.left - two.right, two.left - one.right, one.top - two.bottom, two.top - one.bottom]
        return not any(gap >= 0 for gap in gaps)
