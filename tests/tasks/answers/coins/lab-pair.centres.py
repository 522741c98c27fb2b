from hitbox import Box


class Game:
    def check_for_collision(self, tank: Box, coin: Box) -> bool:
        if abs(tank.center_x - coin.center_x) * 2 >= tank.width + coin.width:
            return False
        return abs(tank.center_y - coin.center_y) * 2 < tank.height + coin.height

    def check_for_collision_list(self, tank: Box, coins: list[Box]) -> list[Box]:
        return []

    def on_update(self, tank: Box, coins: list[Box]) -> str:
        return "Coins: 10"
