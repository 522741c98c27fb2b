// Keeps the program's storage folder in IndexedDB, and shares it with other tabs.
//
// The program reads and writes its files in memory. Each change waits here until the database has
// taken it, and is tried again with the next one if it is refused.

/** @typedef {{ name: string, bytes: Uint8Array, changed: number }} Stored */

const name = 'hitbox';

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore('files', { keyPath: 'name' });
  return outcome(request);
}

export class Storage {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** @type {IDBDatabase | null} The same once it is open: a page that is closing cannot wait. */
  #open = null;
  /** @type {Map<string, Stored | null>} Null for a file that is to go. */
  #waiting = new Map();
  /** @type {Map<string, number>} When each file that the program has was changed. */
  #known = new Map();
  #otherTabs = new BroadcastChannel(name);
  #isWriteDue = false;
  /** A program that began without what is stored must never write over it. */
  #isRead = false;
  /** @type {string | null} Why nothing is being kept, while that is so. */
  fault = null;
  /** Called when keeping starts to fail. */
  onFault = () => {};

  constructor() {
    this.#connect().catch(() => undefined);
  }

  /**
   * Gives the program all that is stored, now and whenever another tab changes it.
   * @param {Files} files
   */
  async share(files) {
    const catchUp = (/** @type {string[] | undefined} */ names = undefined) =>
      this.#read(files, names).catch((error) => this.#fail(error));
    this.#otherTabs.onmessage = (event) => catchUp(event.data);
    // A tab that was asleep has missed the messages.
    document.addEventListener('visibilitychange', () => document.hidden || catchUp());
    await catchUp();
    this.#isRead = this.fault === null;
  }

  /** Whether closing the page now would lose something. */
  get isLosingWork() {
    return this.fault !== null && this.#waiting.size > 0;
  }

  /** @type {Host['keep']} */
  keep(file, bytes, changed) {
    this.#known.set(file, changed);
    this.#change(file, { name: file, bytes: bytes.slice(), changed });
  }

  /** @type {Host['forget']} */
  forget(file) {
    this.#known.delete(file);
    this.#change(file, null);
  }

  /**
   * @param {string} file
   * @param {Stored | null} stored
   */
  #change(file, stored) {
    this.#waiting.set(file, stored);
    if (this.#isWriteDue || !this.#isRead) return;
    this.#isWriteDue = true;
    queueMicrotask(() => {
      this.#isWriteDue = false;
      this.#write().catch((error) => this.#fail(error));
    });
  }

  #connect() {
    this.#database ??= openDatabase().then((database) => {
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#database = this.#open = null;
      };
      return this.#open = database;
    });
    return this.#database;
  }

  /**
   * @param {Files} files
   * @param {string[] | undefined} names
   */
  async #read(files, names) {
    const store = (await this.#connect()).transaction('files').objectStore('files');
    const before = new Map(this.#known);
    /** @type {(Stored | undefined)[]} */
    const found = await (names
      ? Promise.all(names.map((each) => outcome(store.get(each))))
      : outcome(store.getAll()));
    /** @param {string} file */
    const isUntouched = (file) =>
      !this.#waiting.has(file) && this.#known.get(file) === before.get(file);
    found.forEach((stored, index) => {
      const file = stored?.name ?? names?.[index] ?? '';
      if (!isUntouched(file)) return;
      if (stored) files.place(true, file, stored.bytes, stored.bytes.length, stored.changed);
      else files.erase(true, file);
    });
  }

  async #write() {
    const transaction = (this.#open ?? await this.#connect()).transaction('files', 'readwrite');
    const store = transaction.objectStore('files');
    const changes = [...this.#waiting];
    for (const [file, stored] of changes) {
      if (stored) store.put(stored);
      else store.delete(file);
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const [file, stored] of changes) {
      if (this.#waiting.get(file) === stored) this.#waiting.delete(file);
    }
    this.fault = null;
    this.#otherTabs.postMessage(changes.map(([file]) => file));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!this.#open) this.#database = null;
    if (this.fault !== null) return;
    this.fault = error instanceof Error && error.name === 'QuotaExceededError'
      ? 'This browser’s storage is full'
      : 'This browser will not keep anything here';
    this.onFault();
  }
}
