def inside(shot, enemy):
	if shot.x < enemy.get_left() or shot.x >= enemy.get_right():
		return False
	return not (shot.y < enemy.top or shot.y >= enemy.bottom)
