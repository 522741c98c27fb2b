// tile_walker.py in JavaScript.

const ROWS = [
  '########################',
  '#......................#',
  '#.....###.......##.....#',
  '#..#........#..........#',
  '########################',
];
const TILE = 16;

function blocked(x, y) {
  for (let row = Math.floor(y / TILE); row <= Math.floor((y + 11) / TILE); row++) {
    for (let column = Math.floor(x / TILE); column <= Math.floor((x + 7) / TILE); column++) {
      if (ROWS[row][column] === '#') return true;
    }
  }
  return false;
}

function main() {
  let x = 20, y = 20, vx = 1.5, vy = 0;
  const events = { wall: 0, floor: 0, ceiling: 0 };
  for (let frame = 0; frame < 200000; frame++) {
    if (blocked(x + vx, y)) {
      vx = -vx;
      events.wall++;
    } else {
      x += vx;
    }
    vy = Math.min(vy + 0.25, 6);
    if (blocked(x, y + vy)) {
      events[vy > 0 ? 'floor' : 'ceiling']++;
      vy = vy > 0 && frame % 7 === 0 ? -4 : 0;
    } else {
      y += vy;
    }
  }
  console.log(events, x, y);
}

main();
