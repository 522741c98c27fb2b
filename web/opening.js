// Files and folders that the user chooses, drops or pastes. The program is given copies.

import { element } from './elements.js';

/** @typedef {{ path: string, file: File }} Found A path starts with the name of what was chosen. */

const chooser = element('chooser', HTMLInputElement);
/** How much of them is held in memory at once. Larger files are listed, but cannot be read. */
const mostBytes = 128 << 20;
const mostFiles = 100_000;

/**
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 */
async function gather(entry, found) {
  if (found.length > mostFiles) return;
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((done, fail) => fileEntry.file(done, fail));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) return;
    await Promise.all(some.map((each) => gather(each, found)));
  }
}

/**
 * Several things that are dropped together make a folder.
 * @param {DataTransfer} dropped
 */
async function gatherDropped(dropped) {
  const items = [...dropped.items].filter((item) => item.kind === 'file');
  /** @type {Found[]} */
  const found = [];
  await Promise.all(items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return gather(entry, found);
    return file && found.push({ path: file.name, file });
  }));
  const folder = items.length > 1 ? 'dropped/' : '';
  return found.map(({ path, file }) => ({ path: folder + path, file }));
}

export class Opener {
  #files;
  #open;
  #complain;
  #held = 0;

  /**
   * @param {Files} files
   * @param {(name: string) => void} open
   * @param {(text: string) => void} complain
   */
  constructor(files, open, complain) {
    this.#files = files;
    this.#open = open;
    this.#complain = complain;
    chooser.addEventListener('change', () => {
      const chosen = [...chooser.files ?? []];
      void this.#take(chosen.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
    });
    document.addEventListener('dragover', (event) => event.preventDefault());
    document.addEventListener('drop', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      void this.#take(gatherDropped(event.dataTransfer));
    });
  }

  /** @param {File} file */
  openFile(file) {
    void this.#take([{ path: file.name, file }]);
  }

  /** @param {Found[] | Promise<Found[]>} finding */
  async #take(finding) {
    let name;
    try {
      name = await this.#copy(await finding);
    } catch (error) {
      this.#complain(`That cannot be opened: ${error instanceof Error ? error.message : error}`);
      return;
    }
    this.#open(name);
  }

  /** @param {Found[]} found */
  async #copy(found) {
    const name = found[0]?.path.split('/')[0];
    if (!name) throw new Error('the folder is empty.');
    if (found.length > mostFiles) {
      throw new Error(`it holds over ${mostFiles.toLocaleString('en')} files.`);
    }
    let size = 0;
    found.sort((a, b) => a.file.size - b.file.size);
    const read = await Promise.all(found.map(async ({ path, file }) => {
      const fits = size + file.size <= mostBytes;
      if (fits) size += file.size;
      const bytes = fits ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array();
      return { path, file, bytes };
    }));
    const isFull = this.#held + size > mostBytes;
    this.#held = (isFull ? 0 : this.#held) + size;
    this.#files.erase(false, isFull ? '' : name);
    for (const { path, file, bytes } of read) {
      this.#files.place(false, path, bytes, file.size, file.lastModified);
    }
    return name;
  }
}

/** @type {Host['choose']} */
export function choose(folder, extension) {
  const choice = { cancelled: false };
  chooser.value = '';
  chooser.webkitdirectory = folder;
  // Phones grey out every file whose ending they do not know.
  chooser.accept = matchMedia('(pointer: coarse)').matches ? '' : extension;
  chooser.oncancel = () => choice.cancelled = true;
  chooser.click();
  return choice;
}
