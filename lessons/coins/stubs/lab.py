from hitbox import Box


class Game:
    def check_for_collision(self, tank: Box, coin: Box) -> bool:
        # Part 1: do the two boxes overlap?
        return False

    def check_for_collision_list(self, tank: Box, coins: list[Box]) -> list[Box]:
        # Part 2: list the coins hit.
        return []

    def on_update(self, tank: Box, coins: list[Box]) -> str:
        # Part 3: remove those coins, and
        # count the ones that are left.
        return "Coins: 10"
