// swept_boxes.py in JavaScript.

class Box {
  constructor(x, y, w, h) {
    this.x = x;
    this.y = y;
    this.w = w;
    this.h = h;
    this.vx = 0;
    this.vy = 0;
  }

  sweep(wall) {
    const [xIn, xOut] = slab(this.x, this.w, this.vx, wall.x, wall.w);
    const [yIn, yOut] = slab(this.y, this.h, this.vy, wall.y, wall.h);
    const time = Math.max(xIn, yIn);
    return 0 <= time && time < Math.min(xOut, yOut, 1) ? { time, onX: xIn > yIn } : null;
  }
}

function slab(start, size, speed, low, width) {
  if (speed === 0) return [Infinity, -Infinity];
  const near = (low - start - size) / speed;
  const far = (low + width - start) / speed;
  return near < far ? [near, far] : [far, near];
}

function earlier(a, b) {
  return b.time < a.time || (b.time === a.time && !b.onX) ? b : a;
}

function main() {
  const walls = [new Box(-9, -9, 218, 9), new Box(-9, 200, 218, 9)];
  walls.push(new Box(-9, 0, 9, 200), new Box(200, 0, 9, 200));
  for (let n = 0; n < 8; n++) {
    walls.push(new Box(30 + 40 * (n % 4), 50 + 70 * Math.floor(n / 4), 15, 8));
  }
  let bounces = 0;
  for (let n = 0; n < 40; n++) {
    const box = new Box(5 + 4 * n, 10, 3, 3);
    box.vx = 3.25 - n / 9;
    box.vy = 2.5;
    for (let frame = 0; frame < 1000; frame++) {
      const impacts = walls.map((wall) => box.sweep(wall)).filter((impact) => impact);
      if (impacts.length === 0) {
        box.x += box.vx;
        box.y += box.vy;
        continue;
      }
      bounces++;
      if (impacts.reduce(earlier).onX) box.vx = -box.vx;
      else box.vy = -box.vy;
    }
  }
  console.log(bounces);
}

main();
