class Window:
    def check_for_collision(self, a, b):
        return b.right > a.left and b.left < a.right and b.bottom > a.top and b.top < a.bottom
    def check_for_collision_list(self, sprite, sprites):
        found = []
        i = 0
        while i < len(sprites):
            if sprites[i].alive and self.check_for_collision(sprite, sprites[i]):
                found += [sprites[i]]
            i += 1
        return found
