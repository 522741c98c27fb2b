class Game:
    def __init__(self):
        self.score = 0

    def check_for_collision(self, tank, coin):
        return not (tank.right <= coin.left or coin.right <= tank.left or tank.bottom <= coin.top or coin.bottom <= tank.top)

    def check_for_collision_list(self, tank, coins):
        return [c for c in coins if self.check_for_collision(tank, c)]

    def on_update(self, tank, coins):
        hits = self.check_for_collision_list(tank, coins)
        left = len(coins) - len(hits)
        while hits:
            coins.pop(coins.index(hits.pop()))
            self.score += 1
        return "Coins: " + str(left)
