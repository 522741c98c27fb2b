from hitbox import Box


class Game:
    def check_for_collision(self, tank: Box, coin: Box) -> bool:
        return tank.right > coin.left and tank.left < coin.right and tank.bottom > coin.top and tank.top < coin.bottom

    def check_for_collision_list(self, tank: Box, coins: list[Box]) -> list[Box]:
        return []

    def on_update(self, tank: Box, coins: list[Box]) -> str:
        return "Coins: 10"
