// What assemble.mjs fills in to web/worker.js.

/** Every file that the site needs, by its name beside worker.js. */
declare const FILES: string[];
/** Changes when any of them does. */
declare const VERSION: string;
