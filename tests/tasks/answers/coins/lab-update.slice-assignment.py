class Game:
    def check_for_collision(self, tank, coin):
        return abs(tank.centerx - coin.centerx) < (tank.w + coin.w) / 2 and abs(tank.centery - coin.centery) < (tank.h + coin.h) / 2

    def check_for_collision_list(self, tank, coins):
        return [c for c in coins if self.check_for_collision(tank, c)]

    def on_update(self, tank, coins):
        hits = self.check_for_collision_list(tank, coins)
        coins[:] = [c for c in coins if c not in hits]
        return "Coins: %d" % len(coins)
