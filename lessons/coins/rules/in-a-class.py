from hitbox import Box


class Game:
    def check_for_collision_list(self, tank: Box, coins: list[Box]) -> list[Box]:
        hit: list[Box] = []
        for coin in coins:
            if not coin.alive:
                continue
            if self.check_for_collision(tank, coin):
                #: The tank overlaps this coin, so it joins the list.
                hit.append(coin)
        #: Every coin has had its turn, so the list is complete.
        return hit

    def check_for_collision(self, tank: Box, coin: Box) -> bool:
        return (
            tank.right > coin.left
            and tank.left < coin.right
            and tank.bottom > coin.top
            and tank.top < coin.bottom
        )

    def on_update(self, tank: Box, coins: list[Box]) -> str:
        hit = self.check_for_collision_list(tank, coins)
        for coin in hit:
            #: This coin is collected, so it leaves the list.
            coins.remove(coin)
        #: The label counts the coins that are left in the list.
        return f"Coins: {len(coins)}"
