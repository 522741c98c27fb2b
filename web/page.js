// Starts the program, and ties it to the browser.

import { showAddress, watchAddress } from './address.js';
import { copyPicture, copyText, paste, pastedText, watchClipboard } from './clipboard.js';
import { Clock } from './clock.js';
import { download } from './downloads.js';
import { canvas, element, isApple } from './elements.js';
import { Gradebook } from './gradebook.js';
import { watchKeyboard } from './keyboard.js';
import {
  fetchPage,
  hideCover,
  homework,
  isScormPackage,
  keepOffline,
  leaveIfCutOff,
  loadProgram,
  showCover,
} from './loading.js';
import { createMirror } from './mirror.js';
import { choose, Opener } from './opening.js';
import { watchPointer } from './pointer.js';
import { setPresenting, watchScreen } from './screen.js';
import { Storage } from './storage.js';
import { Typing } from './typing.js';
import { openTab, showLicences } from './way-out.js';

const here = location.href.replace(/#.*/, '');
const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * @param {Page} page
 * @param {Storage} storage
 * @param {Gradebook | null} gradebook
 */
function keepWorkOnLeaving(page, storage, gradebook) {
  const keep = () => {
    page.keepWork();
    gradebook?.commit();
  };
  document.addEventListener('visibilitychange', () => document.hidden && keep());
  addEventListener('pagehide', () => {
    page.keepWork();
    gradebook?.finish();
  });
  addEventListener('beforeunload', (event) => {
    keep();
    if (storage.isLosingWork && !gradebook) event.preventDefault();
  });
}

async function start() {
  if (leaveIfCutOff()) return;
  const storage = new Storage();
  const loading = loadProgram();
  // The program then gets this same context.
  const wanted = {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'low-power',
    // Each frame copies in only what has changed.
    preserveDrawingBuffer: true,
  };
  if (!canvas.getContext('webgl2', wanted)) {
    showCover('This needs WebGL 2, which is missing or turned off. Try another browser.');
    return;
  }
  const program = await loading;

  const gradebook = isScormPackage ? Gradebook.connect() : null;
  let isEmbedded = false;
  let isHomework = false;
  /** @type {Host} */
  const host = {
    site: location.protocol.startsWith('http') ? here : '',
    isApple,
    homework,
    gradebook,
    fetchPage,
    keep: storage.keep.bind(storage),
    forget: storage.forget.bind(storage),
    download: (name, bytes) => download(name, bytes, () => here + page.momentAddress()),
    choose,
    copyText,
    pastedText,
    copyPicture,
    openTab,
    wantsLessMotion: () => lessMotion.matches,
    showLicences,
    setTitle(title) { document.title = title; },
    show(view) {
      isEmbedded = view.embedded;
      isHomework = view.homework;
      canvas.style.cursor = view.cursor;
      typing.follow(view);
      showAddress(view);
      setPresenting(view.presenting);
      hideCover();
    },
    mirror: (json) => mirror.update(json),
  };
  const files = new program.Files(host);
  await storage.share(files);
  const page = new program.Page(host, files);
  const input = page.input();
  const clock = new Clock(page);
  /** @param {(text: string) => void} call */
  const waking = (call) => (/** @type {string} */ text) => {
    call.call(page, text);
    clock.wake();
  };
  const complain = waking(page.complain);
  const mirror = createMirror(element('mirror', HTMLElement), waking(page.act));
  const typing = new Typing(input, clock, (text) => paste(input, text));
  const opener = new Opener(files, waking(page.openFile), complain);

  storage.onFault = () => {
    const way = isHomework
      ? 'press “Hand in”, and keep the file'
      : 'use “Save my work” in the File menu';
    if (!isEmbedded && !gradebook) complain(`${storage.fault}. Before you leave, ${way}.`);
  };
  if (gradebook) {
    gradebook.onFault = () => complain('Your course did not take your last answer. '
      + 'Press “Save a copy” in the list of tasks, and give that file to your teacher.');
  } else if (isScormPackage) {
    complain('This homework cannot reach your course, so your score is not being sent. '
      + 'Press “Hand in” at the end, and give the file to your teacher.');
  }
  addEventListener('error', (event) => {
    const { RuntimeError, Exception } = WebAssembly;
    if (!(event.error instanceof RuntimeError || event.error instanceof Exception)) return;
    clock.stop();
    showCover('Something went wrong. Reload the page to go on from what was last kept.');
  });
  watchAddress(waking(page.openLink));
  watchScreen(page, clock);
  watchPointer(input, clock, () => typing.focus());
  watchKeyboard(input, clock, typing);
  watchClipboard(input, clock, (file) => opener.openFile(file));
  keepWorkOnLeaving(page, storage, gradebook);
  performance.mark('first-frame');
  if (storage.fault) storage.onFault();
  keepOffline();
}

start().catch((error) => {
  showCover(`It could not start (${error instanceof Error ? error.message : error}). `
    + 'Reload the page. It needs a browser from 2023 or later.');
});
