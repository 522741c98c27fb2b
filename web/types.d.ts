// What the program and the page's script offer each other. src/web_main.cpp is the other side.

/** The program's files. A name is a path in the storage, or else among what was opened. */
interface Files {
  /** `changed` is in milliseconds. With fewer bytes than `size`, the file is there but cannot be read. */
  place(isStored: boolean, name: string, bytes: Uint8Array, size: number, changed: number): void;
  /** With all that is inside it. */
  erase(isStored: boolean, name: string): void;
}

/** Places are in CSS pixels, and keys have Dear ImGui's names. */
interface Input {
  moveMouse(x: number, y: number): void;
  leave(): void;
  pressButton(button: number, down: boolean): void;
  /** In notches. */
  turnWheel(across: number, down: number): void;
  /** A finger that is not yet known lands. */
  moveFinger(id: number, x: number, y: number): void;
  liftFinger(id: number, cancelled: boolean): void;
  pinch(x: number, y: number, factor: number): void;
  holdModifiers(control: boolean, shift: boolean, alt: boolean, meta: boolean): void;
  pressKey(name: string, down: boolean): void;
  type(text: string): void;
  setFocus(focused: boolean): void;
  isShortcut(name: string, control: boolean, shift: boolean): boolean;
}

/** Times are in seconds, and may be past or infinite. */
interface Page {
  input(): Input;
  /** In device pixels. */
  resize(width: number, height: number, density: number, isForTouch: boolean): void;
  setCanDraw(canDraw: boolean): void;
  nextFrame(): number;
  nextWork(): number;
  draw(now: number): void;
  answer(now: number): void;
  work(now: number): void;
  keepWork(): void;
  momentAddress(): string;
  openLink(link: string): void;
  openFile(name: string): void;
  /** What the user did to the mirror. */
  act(json: string): void;
  stopPresenting(): void;
  complain(text: string): void;
}

/** What a frame asks of the page round the canvas. */
interface View {
  address: string;
  embedded: boolean;
  homework: boolean;
  presenting: boolean;
  cursor: string;
  typing: boolean;
  caretX: number;
  caretY: number;
  caretHeight: number;
}

/** Bytes that it is given look into the program's memory, and hold only until the call ends. */
interface Host {
  site: string;
  isApple: boolean;
  /** What the page was made to hold, or nothing. */
  homework: string;
  gradebook: {
    studentId: string;
    studentName: string;
    saved: string;
    report(saved: string, score: number, isComplete: boolean): void;
  } | null;
  /** Gets hitbox.html. One of the two is set when that ends. */
  fetchPage(): { bytes: Uint8Array | null; failed: boolean };
  keep(name: string, bytes: Uint8Array, changed: number): void;
  forget(name: string): void;
  download(name: string, bytes: Uint8Array): void;
  /** What is chosen goes to `Page.openFile`. */
  choose(folder: boolean, extension: string): { cancelled: boolean };
  copyText(text: string): void;
  pastedText(): string;
  copyPicture(png: Uint8Array): void;
  openTab(url: string): void;
  wantsLessMotion(): boolean;
  showLicences(): void;
  setTitle(title: string): void;
  show(view: View): void;
  mirror(json: string): void;
}

interface ScormApi {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

interface Window {
  API?: ScormApi;
}

interface Program {
  Files: new (host: Host) => Files;
  Page: new (host: Host, files: Files) => Page;
}

declare function createProgram(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<Program>;
