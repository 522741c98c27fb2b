// The canvas's size and sharpness, its WebGL context, and the full screen.

import { canvas, element } from './elements.js';

/** @import { Clock } from './clock.js' */

const screen = element('screen', HTMLElement);
const touch = matchMedia('(pointer: coarse)');
/** A larger canvas costs a phone more than it shows. */
const mostPixels = 3840 * 2160;

/** iOS lays its keyboard over the page, and then scrolls the page. */
function avoidKeyboard() {
  const view = visualViewport;
  if (!view || view.scale !== 1) return;
  screen.style.top = `${view.offsetTop}px`;
  screen.style.height = `${view.height}px`;
}

/**
 * @param {Page} page
 * @param {Clock} clock
 */
export function watchScreen(page, clock) {
  const resize = () => {
    const width = Math.max(canvas.clientWidth, 1);
    const height = Math.max(canvas.clientHeight, 1);
    const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
    const wanted = { width: Math.round(width * density), height: Math.round(height * density) };
    if (wanted.width !== canvas.width || wanted.height !== canvas.height) {
      Object.assign(canvas, wanted);
    }
    page.resize(canvas.width, canvas.height, density, touch.matches);
    clock.draw(); // Resizing has emptied it.
  };
  const watchDensity = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
    .addEventListener('change', () => {
      resize();
      watchDensity();
    }, { once: true });

  page.setCanDraw(true);
  resize();
  new ResizeObserver(resize).observe(canvas);
  watchDensity();
  touch.addEventListener('change', resize);
  visualViewport?.addEventListener('resize', avoidKeyboard);
  visualViewport?.addEventListener('scroll', avoidKeyboard);

  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Or it would never come back.
    page.setCanDraw(false);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    page.setCanDraw(true);
    clock.wake();
  });
  // The browser keeps for itself the Esc that leaves the full screen.
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) page.stopPresenting();
    clock.wake();
  });
}

let presenting = false;

/**
 * Where the full screen is refused, as on an iPhone, presenting fills the page.
 * @param {boolean} wanted
 */
export function setPresenting(wanted) {
  if (wanted === presenting) return;
  presenting = wanted;
  if (wanted && document.fullscreenEnabled) {
    document.documentElement.requestFullscreen().catch(() => undefined);
  } else if (!wanted && document.fullscreenElement) {
    void document.exitFullscreen();
  }
}
