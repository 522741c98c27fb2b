// vector_balls.py in JavaScript.

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }

  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }

  minus(other) {
    return new Vector(this.x - other.x, this.y - other.y);
  }

  times(scale) {
    return new Vector(this.x * scale, this.y * scale);
  }

  dot(other) {
    return this.x * other.x + this.y * other.y;
  }

  length() {
    return Math.sqrt(this.x ** 2 + this.y ** 2);
  }
}

class Ball {
  constructor(n) {
    this.position = new Vector(15 + n % 10 * 28, 15 + Math.floor(n / 10) * 28);
    this.velocity = new Vector(Math.cos(n), Math.sin(n)).times(2);
    this.radius = 6 + n % 5;
  }
}

function bounce(a, b) {
  const offset = b.position.minus(a.position);
  const distance = offset.length();
  if (distance === 0 || distance >= a.radius + b.radius) return false;
  const normal = offset.times(1 / distance);
  const closing = a.velocity.minus(b.velocity).dot(normal);
  if (closing > 0) {
    a.velocity = a.velocity.minus(normal.times(closing));
    b.velocity = b.velocity.plus(normal.times(closing));
  }
  return true;
}

const balls = [];
for (let n = 0; n < 60; n++) balls.push(new Ball(n));
let bounces = 0;
for (let frame = 0; frame < 250; frame++) {
  for (let i = 0; i < balls.length; i++) {
    const ball = balls[i];
    ball.position = ball.position.plus(ball.velocity);
    if (ball.position.x <= 0 || ball.position.x >= 300) ball.velocity.x *= -1;
    if (ball.position.y <= 0 || ball.position.y >= 200) ball.velocity.y *= -1;
    for (let j = i + 1; j < balls.length; j++) {
      if (bounce(ball, balls[j])) bounces++;
    }
  }
}
console.log(bounces, balls[0].position.x.toFixed(3));
