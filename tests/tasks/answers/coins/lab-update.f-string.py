from hitbox import Box


class Game:
    def check_for_collision(self, tank: Box, coin: Box) -> bool:
        return tank.right > coin.left and tank.left < coin.right and tank.bottom > coin.top and tank.top < coin.bottom

    def check_for_collision_list(self, tank: Box, coins: list[Box]) -> list[Box]:
        hit = []
        for coin in coins:
            if self.check_for_collision(tank, coin):
                hit.append(coin)
        return hit

    def on_update(self, tank: Box, coins: list[Box]) -> str:
        for coin in self.check_for_collision_list(tank, coins):
            coins.remove(coin)
        return f"Coins: {len(coins)}"
