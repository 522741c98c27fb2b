// Runs each script of a file, where a NUL ends all but the last. Prints what each prints, then the
// line at which it fails if it does, and then a NUL.
import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { runInNewContext } from "node:vm";

for (const script of readFileSync(process.argv[2], "utf8").split("\0")) {
  let transcript = "";
  const shown = (value) => (typeof value === "string" ? value : inspect(value));
  const log = (...values) => (transcript += `${values.map(shown).join(" ")}\n`);
  try {
    runInNewContext(script, { console: { log } }, { filename: "code.js" });
  } catch (error) {
    transcript += `failed at line ${/code\.js:(\d+)/.exec(error.stack)[1]}`;
  }
  process.stdout.write(`${transcript}\0`);
}
