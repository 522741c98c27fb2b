// --- numbers are doubles, and print as node's do
console.log(1 / 2, 4 / 2, 0.1 + 0.2, 1 / 3, 1e21, 1e20, 123456789012345680000, 1e-6, 1e-7, 1.5e-9);
console.log(2 ** 53 + 1, 9007199254740993, 0xff, 0b101, 0o17, .5, 5., 1_000, 2 ** -1, (-8) ** 2);
console.log(1 / 0, -1 / 0, 0 / 0, -0, 0 * -1, [-0], `${-0}`, 1e308 * 10, 5e-324 / 2);
// --- a remainder has the sign of its left side
console.log(7 % 3, -7 % 3, 7 % -3, -6 % 3, 5.5 % 2, 5 % 0, 5 % Infinity, 1e20 % 7, 0 % 4, 3 % 0.7);
// --- bits are 32
console.log(5 & 3, 5 | 3, 5 ^ 3, ~5, 1 << 31, 1 << 32, -8 >> 1, -8 >>> 28, 2.9 | 0, -2.9 | 0);
console.log(2 ** 32 + 5 | 0, 1e30 | 0, NaN | 0, ~~"7.5", true & true);
let bits = -1; bits >>>= 16; bits <<= 2; bits ^= 1; console.log(bits);
// --- plus joins text, and the others make numbers
console.log(1 + "2", "3" - 1, "3" * "4", 1 + 2 + "3", "a" * 2, true + 1, null + 1, undefined + 1);
console.log([1, 2] + 3, [] + [], {} + "", [5] * 2, +"", +" 12 ", +"1e3", +"12px", +"0x1f", -"3", +[]);
let text = "5"; text++; console.log(text); text = "5"; text += 1; console.log(text);
// --- what counts as true
for (const value of [0, -0, NaN, "", null, undefined, false, "0", " ", [], {}, -1, 0.1, () => 0])
  console.log(value ? "yes" : "no", !value, value || "else", value && "then", value ?? "none");
// --- two equals convert, and three do not
const samples = [0, 1, "", "0", "1", "a", true, false, null, undefined, NaN, [], [1]];
for (const a of samples) {
  console.log(samples.map((b) => `${+(a == b)}${+(a === b)}${+(a < b)}${+(a >= b)}`).join(" "));
  let line = "";
  for (const b of samples) {
    if (a != b) line += "n";
    if (a !== b) line += "N";
    if (a > b) line += "g";
    if (a <= b) line += "l";
  }
  console.log(line);
}
// --- comparisons do not chain
const x = 50;
console.log(0 < x < 10, 10 > x > 0, 3 > 2 > 1, 1 == 1 == 1, "10" < "9", "10" < 9);
// --- a bad index gives undefined
const row = [1, 2, 3];
console.log(row[3], row[-1], row[0.5], row["1"], row[NaN], "abc"[5], "abc"[1], row.size, (5).x);
row[4] = 9; console.log(row.length, row[3]); row.length = 1; console.log(row);
// --- typeof
console.log(typeof 1, typeof "", typeof true, typeof undefined, typeof null, typeof [], typeof {});
console.log(typeof (() => 1), typeof Math, typeof Math.abs, typeof nowhere, typeof Array);
// --- Math
console.log(Math.round(2.5), Math.round(-2.5), Math.round(-0.2), Math.round(0.49999999999999994));
console.log(Math.floor(-0.5), Math.ceil(-0.5), Math.trunc(-4.7), Math.sign(-3), Math.abs("-2"));
console.log(Math.min(), Math.max(), Math.max(1, NaN), Math.min(NaN, 1), Math.min(0, -0), Math.max(-0, 0));
console.log(Math.max(...[3, 9, 4]), Math.min(2, undefined), Math.sqrt(-1), Math.hypot(3, 4), Math.PI);
console.log(Math.pow(2, 10), Math.atan2(1, 1), [1.5, 2.5].map(Math.floor), Math.random() < 1);
const { abs, SQRT2 } = Math; console.log(abs(-3), SQRT2);
// --- numbers as text, and back
console.log((2.5).toFixed(0), (1.005).toFixed(2), (0.125).toFixed(2), (-1.5).toFixed(), (3).toFixed(1));
console.log((255).toString(16), (-5).toString(2), (1.5).toString(), String(12), Number("3.5"), Number());
console.log(parseInt("42px"), parseInt("ff", 16), parseInt("x"), parseInt(-7.9), parseFloat("3.5e1x"));
console.log(isNaN("a"), Number.isNaN("a"), Number.isInteger(4 / 2), isFinite(1 / 0), Boolean(""));
// --- strings
const s = "Hit the brick";
console.log(s.length, s.slice(-5), s.slice(4, 7), s.substring(7, 4), s.indexOf("t", 3), s.at(-1));
console.log(s.toUpperCase(), s.includes("the"), s.startsWith("Hit"), s.endsWith("x"), s.charCodeAt(0));
console.log(s.split(" "), "abc".split(""), "a,,b".split(","), "  x ".trim(), "ab".repeat(3), s.charAt(99));
console.log("7".padStart(3, "0"), "7".padEnd(3) + "|", s.replace("t", "T"), s.replaceAll("t", "T"));
console.log(String.fromCharCode(65, 66), 'it\'s\t\u00e9\x41\u{41}', "é".length, s.lastIndexOf("t"), [..."héy"]);
// --- template strings
const who = { name: "ball", at: [1, 2] };
console.log(`${who.name} at ${who.at}: ${who.at.map((n) => `<${n * 2}>`).join("")} \${x} ${{ a: 1 }.a}`);
console.log(`two
lines`, ``, `${null} ${undefined} ${true} ${who}`);
// --- how console.log lays values out
console.log([1, "a", null, undefined, [2, [3, [4, [5]]]]], { a: 1, "b-c": "it's", 3: {} }, [], {});
console.log(Array.from({ length: 30 }, (_, i) => i * i));
console.log(Array.from({ length: 120 }, (_, i) => i % 7 > 2));
console.log("one two three four five six seven eight nine ten".split(" "));
console.log([1, 2, 3].map((n) => ({ x: n * 100.5, y: n, width: 40, height: 12 })));
console.log({ a: { b: { c: { d: 1 } } }, f() {}, g: () => 1 }, new Map([["a", { b: 1 }]]), new Set([1]));
class Ball { constructor() { this.x = 1; } }
class Big extends Ball {}
console.log(new Ball(), [new Big()], Ball, Big, function named() {}, new Map());
// --- JSON
console.log(JSON.stringify({ a: [1, "x\"y", null, undefined], b: { c: NaN }, d() {} }));
console.log(JSON.stringify({ a: [1, 2], b: {} }, null, 2));
