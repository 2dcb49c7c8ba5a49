// Which input is the game's, and which the browser's.

import { canvas } from "./canvas.js";
import { hasFailed } from "./curtain.js";

/** Keys that would scroll, search or go back. Any single character is the game's too. */
const GAME_KEYS = /^(.|Arrow.*|Enter|Backspace|PageUp|PageDown|Home|End)$/u;

export function routeInput() {
  addEventListener("keydown", routeKey, { capture: true });
  addEventListener("focus", () => canvas.focus());
  // The wheel, and a pinch on a trackpad, zoom the maze and not the page.
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  // Safari zooms on a pinch whatever `touch-action` says.
  canvas.addEventListener("gesturestart", (event) => event.preventDefault());
  canvas.focus();
}

function routeKey(event) {
  if (hasFailed()) return;
  // The browser has its own full screen, and its own use for Alt with an arrow.
  if (event.key === "F11" || (event.altKey && event.key.startsWith("Arrow"))) return event.stopPropagation();
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!isShortcut && GAME_KEYS.test(event.key)) event.preventDefault();
  // The game hears only keys that are sent to the canvas.
  if (event.target !== canvas && event.key !== "Tab") {
    canvas.focus();
    canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  }
}
