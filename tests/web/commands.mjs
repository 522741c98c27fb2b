// The command line twice over: the desktop's, and that of commands/main.cpp, as WebAssembly.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const script = readFileSync('build/wasm/commands.js', 'utf8');
const program = readFileSync('build/wasm/commands.wasm', 'base64');

export function onDesktop(words, cwd) {
  const options = { cwd, encoding: 'utf8', maxBuffer: 1 << 30 };
  const { status, stdout, stderr } = spawnSync(`${process.cwd()}/build/hitbox`, words, options);
  return { status, stdout, stderr };
}

/** Runs one line of Python on the file at `path`, with libraries that can read our exports. */
export function python(line, path) {
  const code = `import pptx, shutil, subprocess, sys, xml.etree.ElementTree as ET
from zipfile import ZipFile
from PIL import Image\npath = sys.argv[1]\n${line}`;
  return execFileSync(`${process.env.HITBOX_TEST_TOOLS}/bin/python`, ['-c', code, path]).toString();
}

/** It uses nothing from outside itself, so that a browser can be handed it too. */
async function start([source, base64]) {
  const module = await WebAssembly.compile(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)));
  let output;
  const instance = await new Function(`${source}; return createProgram`)()({
    print: (line) => output.stdout += `${line}\n`,
    printErr: (line) => output.stderr += `${line}\n`,
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(module, imports).then(done);
    },
  });
  instance.command = (words) => {
    output = { stdout: '', stderr: '' };
    const status = instance.runCommandLine(['hitbox', ...words]);
    return { status, ...output };
  };
  return instance;
}

/** Gives `command(words)`, which answers as `onDesktop` does, and what main.cpp binds. */
export const commandsInNode = () => start([script, program]);

/** Gives Playwright's handle to the same. */
export const commandsIn = (page) => page.evaluateHandle(start, [script, program]);
