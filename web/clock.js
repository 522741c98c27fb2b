// Calls the program when it has something to draw or to do, and never otherwise.

/** A frame that is due sooner than this is left to the display's own beat. In seconds. */
const beat = 0.02;

const now = () => performance.now() / 1000;

export class Clock {
  #page;
  #frame = 0;
  #timer = 0;
  #stopped = false;
  /** Unlike a timer's, its messages are not slowed down in a tab that is hidden. */
  #channel = new MessageChannel();
  #isWorkPosted = false;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#channel.port1.onmessage = () => {
      this.#isWorkPosted = false;
      this.#work();
    };
  }

  /** Call it after anything that may have given the program something to do. */
  wake() {
    if (this.#stopped) return;
    const toFrame = this.#page.nextFrame() - now();
    const toWork = this.#page.nextWork() - now();
    if (toFrame <= beat) this.#frame ||= requestAnimationFrame(() => this.draw());
    if (toWork <= 0 && !this.#isWorkPosted) {
      this.#isWorkPosted = true;
      this.#channel.port2.postMessage(null);
    }
    const wait = Math.min(this.#frame ? Infinity : toFrame - beat, toWork > 0 ? toWork : Infinity);
    clearTimeout(this.#timer);
    if (wait < Infinity) this.#timer = setTimeout(() => this.wake(), Math.ceil(wait * 1000));
  }

  /** Has the program answer at once, so that the browser counts what it does as the user's wish. */
  answer() {
    if (this.#stopped) return;
    this.#page.answer(now());
    this.wake();
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#stopped) return;
    this.#page.draw(now());
    this.wake();
  }

  stop() {
    this.#stopped = true;
  }

  #work() {
    if (this.#stopped) return;
    this.#page.work(now());
    this.wake();
  }
}
