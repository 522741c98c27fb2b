// The learning platform round a SCORM 1.2 package. The names are those of ADL's "The SCORM Run-Time
// Environment".

/** A commit is often a request that holds the page up. */
const millisecondsBetweenCommits = 5000;

/**
 * @param {Window | null} start
 * @returns {ScormApi | null}
 */
function apiAbove(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (frame.API) return frame.API;
    } catch {
      continue; // It belongs to another site.
    }
  }
  return null;
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.min(9999, seconds / 3600), seconds / 60 % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

export class Gradebook {
  #api;
  #timer = 0;
  #standing = '';
  #isFinished = false;
  /** Called when the platform refuses something. */
  onFault = () => {};

  /** Null if no platform answers. */
  static connect() {
    const api = apiAbove(window) ?? apiAbove(window.opener);
    return api && String(api.LMSInitialize('')) === 'true' ? new Gradebook(api) : null;
  }

  /** @param {ScormApi} api */
  constructor(api) {
    this.#api = api;
    this.studentId = this.#get('cmi.core.student_id');
    this.studentName = this.#get('cmi.core.student_name');
    this.saved = this.#get('cmi.suspend_data');
    // Moodle would take a package that sets no status for one that is completed.
    if (['', 'not attempted'].includes(this.#get('cmi.core.lesson_status'))) {
      this.#set('cmi.core.lesson_status', 'incomplete');
    }
    this.#set('cmi.core.exit', 'suspend');
    this.commit();
  }

  /**
   * @param {string} saved
   * @param {number} score
   * @param {boolean} isComplete
   */
  report(saved, score, isComplete) {
    const percent = String(Math.round(100 * score));
    this.#set('cmi.suspend_data', saved);
    this.#set('cmi.core.score.min', '0');
    this.#set('cmi.core.score.max', '100');
    this.#set('cmi.core.score.raw', percent);
    if (isComplete) this.#set('cmi.core.lesson_status', 'completed');
    const standing = `${percent} ${isComplete}`;
    if (standing !== this.#standing) this.commit();
    else this.#timer ||= setTimeout(() => this.commit(), millisecondsBetweenCommits);
    this.#standing = standing;
  }

  commit() {
    if (this.#isFinished) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#set('cmi.core.session_time', timespan(performance.now()));
    this.#check(this.#api.LMSCommit(''));
  }

  finish() {
    if (this.#isFinished) return;
    this.commit();
    this.#isFinished = true;
    this.#api.LMSFinish('');
  }

  /** @param {string} name */
  #get(name) {
    return String(this.#api.LMSGetValue(name) ?? '');
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    this.#check(this.#api.LMSSetValue(name, value));
  }

  /** @param {string} answer */
  #check(answer) {
    // The program may be in the middle of a call.
    if (String(answer) !== 'true') queueMicrotask(() => this.onFault());
  }
}
