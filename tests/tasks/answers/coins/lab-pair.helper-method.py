class Game:
    def shadows_overlap(self, start1, end1, start2, end2):
        return min(end1, end2) - max(start1, start2) > 0

    def check_for_collision(self, tank, coin):
        across = self.shadows_overlap(tank.left, tank.right, coin.left, coin.right)
        down = self.shadows_overlap(tank.top, tank.bottom, coin.top, coin.bottom)
        return across and down
