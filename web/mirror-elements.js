// The mirror's elements: which one stands for each kind of node, and how they are kept in step.

/**
 * A `Node` of src/ui/access/node.hpp. What has its usual value is left out.
 * @typedef {object} Part
 * @property {keyof typeof forms} kind
 * @property {string} [key]
 * @property {string} [name]
 * @property {string} [hint]
 * @property {string} [value]
 * @property {[number, number, number, number]} [area] Left, top, width and height.
 * @property {[number, number, number]} [range] The least, the most and the present number.
 * @property {number} [level]
 * @property {boolean} [disabled]
 * @property {boolean} [covered]
 * @property {boolean} [current]
 * @property {boolean} [faulty]
 * @property {boolean} [checked]
 * @property {boolean} [expanded]
 * @property {Part[]} [children]
 */

/**
 * @typedef {object} Form
 * @property {string} tag
 * @property {Record<string, string>} [attributes]
 * @property {boolean} [labelled] Whether its name is a label, and not its text.
 */

const literally = {
  autocomplete: 'off',
  autocorrect: 'off',
  autocapitalize: 'off',
  spellcheck: 'false',
};

/**
 * Only within an application does a screen reader let the arrow keys through.
 * @param {string} sort
 */
function application(sort) {
  return { role: 'application', 'aria-roledescription': sort, tabindex: '0' };
}

/** @satisfies {Record<string, Form>} */
const forms = {
  heading: { tag: 'h2', attributes: { tabindex: '-1' } },
  paragraph: { tag: 'p' },
  list: { tag: 'ul', labelled: true },
  numberedList: { tag: 'ol', labelled: true },
  item: { tag: 'li' },
  quote: { tag: 'blockquote' },
  codeBlock: { tag: 'pre' },
  words: { tag: 'span' },
  code: { tag: 'code' },
  strong: { tag: 'strong' },
  emphasis: { tag: 'em' },
  progress: { tag: 'progress', labelled: true },
  group: { tag: 'div', labelled: true },
  region: { tag: 'section', labelled: true },
  dialog: { tag: 'div', labelled: true, attributes: { role: 'dialog', tabindex: '-1' } },
  menu: { tag: 'div', labelled: true, attributes: { role: 'menu', tabindex: '-1' } },
  radioGroup: { tag: 'div', labelled: true, attributes: { role: 'radiogroup' } },
  button: { tag: 'button' },
  checkbox: { tag: 'input', labelled: true, attributes: { type: 'checkbox' } },
  radio: { tag: 'input', labelled: true, attributes: { type: 'radio' } },
  menuItem: { tag: 'button' },
  menuChoice: { tag: 'button' },
  slider: { tag: 'input', labelled: true, attributes: { type: 'range' } },
  numberField: { tag: 'input', labelled: true, attributes: { type: 'number', step: 'any' } },
  textField: { tag: 'input', labelled: true, attributes: { type: 'text', ...literally } },
  editor: { tag: 'textarea', labelled: true, attributes: { wrap: 'off', ...literally } },
  scroller: { tag: 'div', labelled: true, attributes: { role: 'group', tabindex: '0' } },
  body: { tag: 'div', labelled: true, attributes: application('body') },
  field: { tag: 'div', labelled: true, attributes: application('game') },
};

/** @type {WeakMap<EventTarget, Part>} */
const parts = new WeakMap();

/** @param {EventTarget | null} element */
export const partOf = (element) => (element ? parts.get(element) : undefined);

/**
 * A screen reader may speak again at any change, even to the same value.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === undefined) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}

/** @param {Part} part */
const tagOf = (part) => (part.kind === 'heading' ? `h${part.level}` : forms[part.kind].tag);

/** @param {Part} part */
function create(part) {
  /** @type {Form} */
  const form = forms[part.kind];
  const element = document.createElement(tagOf(part));
  Object.entries(form.attributes ?? {}).forEach(([name, text]) => element.setAttribute(name, text));
  element.dataset.kind = part.kind;
  if (part.key) element.dataset.key = part.key;
  return element;
}

/**
 * @param {HTMLButtonElement} button
 * @param {Part} part
 */
function updateButton(button, { kind, checked, expanded, disabled }) {
  const isItem = kind !== 'button';
  const checkedRole = kind === 'menuChoice' ? 'menuitemradio' : 'menuitemcheckbox';
  if (isItem) setAttribute(button, 'role', checked === undefined ? 'menuitem' : checkedRole);
  setAttribute(button, isItem ? 'aria-checked' : 'aria-pressed', checked);
  setAttribute(button, 'aria-haspopup', expanded === undefined ? undefined : 'menu');
  setAttribute(button, 'aria-expanded', expanded);
  // Tab passes it by, but it keeps the focus if it has just been pressed for the last time.
  setAttribute(button, 'aria-disabled', disabled);
  setAttribute(button, 'tabindex', disabled ? -1 : undefined);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Part} part
 * @param {Part | undefined} before
 */
function updateInput(input, part, before) {
  input.disabled = part.disabled ?? false;
  setAttribute(input, 'aria-invalid', part.faulty);
  const [least, most, now] = part.range ?? [0, 0, 0];
  if (input instanceof HTMLInputElement && part.checked !== undefined) {
    if (part.kind === 'radio') setAttribute(input, 'name', part.value);
    input.checked = part.checked;
  } else if (part.kind === 'slider') {
    setAttribute(input, 'min', least);
    setAttribute(input, 'max', most);
    input.value = String(now);
  } else if (input.value !== (part.value ?? '')) {
    // A number is not sent until it is whole, so what is being typed stays.
    const isTyped = part.kind === 'numberField' && input === document.activeElement;
    if (isTyped && before?.value === part.value) return;
    input.value = part.value ?? '';
    placeCaret(input);
  }
}

/**
 * Puts an editor's caret where the program has it.
 * @param {Element} element
 */
export function placeCaret(element) {
  if (!(element instanceof HTMLTextAreaElement)) return;
  const cursor = partOf(element)?.range?.[2] ?? 0;
  const bytes = new TextEncoder().encode(element.value).subarray(0, cursor);
  const caret = new TextDecoder().decode(bytes).length;
  element.setSelectionRange(caret, caret);
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {[number, number]} size The window's, in which areas are measured.
 */
function update(element, part, size) {
  /** @type {Form} */
  const { labelled } = forms[part.kind];
  const before = parts.get(element);
  parts.set(element, part);
  if (labelled) setAttribute(element, 'aria-label', part.name);
  setAttribute(element, 'title', part.hint);
  setAttribute(element, 'aria-current', part.current ? 'step' : undefined);
  setCovered(element, part.covered ?? false);
  ['left', 'top', 'width', 'height'].forEach((side, index) => {
    const share = part.area && `${(100 * part.area[index] / size[index % 2]).toFixed(3)}%`;
    element.style.setProperty(side, share ?? '');
  });
  element.classList.toggle('placed', part.area !== undefined);

  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    updateInput(element, part, before);
  } else if (element instanceof HTMLProgressElement) {
    element.value = part.range?.[2] ?? 0;
  } else if (part.children || labelled) {
    if (!before?.children) element.replaceChildren();
    patch(element, part.children ?? [], size);
  } else if (before?.children || element.textContent !== (part.name ?? '')) {
    element.textContent = part.name ?? '';
  }
  if (element instanceof HTMLButtonElement) updateButton(element, part);
}

/**
 * @param {HTMLElement} element
 * @param {boolean} covered
 */
export function setCovered(element, covered) {
  element.toggleAttribute('inert', covered);
  setAttribute(element, 'aria-hidden', covered || undefined);
}

/**
 * Each part's identity among its siblings: its key, or else its turn among those of its kind.
 * @param {Part[]} siblings
 */
function identities(siblings) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return siblings.map((part) => {
    const sort = `${part.kind} ${part.level} ${part.key}`;
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
    return `${sort} ${counts.get(sort)}`;
  });
}

/**
 * Makes an element's children stand for these parts. One that stays is changed in place, so the
 * focus and a screen reader's cursor stay on it.
 * @param {HTMLElement} parent
 * @param {Part[]} wanted
 * @param {[number, number]} size
 */
export function patch(parent, wanted, size) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const present = identities(children.flatMap((child) => parts.get(child) ?? []));
  const names = identities(wanted);
  /** @type {Map<string | undefined, HTMLElement>} */
  const kept = new Map();
  children.forEach((child, index) => {
    if (names.includes(present[index] ?? '')) {
      kept.set(present[index], child);
    } else {
      child.remove();
    }
  });
  let next = parent.firstElementChild;
  wanted.forEach((part, index) => {
    const element = kept.get(names[index]) ?? create(part);
    update(element, part, size);
    if (element === next) {
      next = next.nextElementSibling;
    } else {
      parent.insertBefore(element, next);
    }
  });
}
