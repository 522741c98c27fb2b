class Game:
    def check_for_collision(self, tank, coin):
        return max(tank.left, coin.left) < min(tank.right, coin.right) and max(tank.top, coin.top) < min(tank.bottom, coin.bottom)

    def check_for_collision_list(self, tank, coins):
        return [coin for coin in coins if self.check_for_collision(coin, tank)]
