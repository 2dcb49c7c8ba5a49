// Which input is the game's, and which the browser's.

import { canvas } from "./canvas.js";
import { takesKey } from "./gesture.js";
import { hasFailed } from "./overlay.js";
import { adjustsValue } from "./reader.js";

/** Keys that would scroll, search or go back. Any single character is the game's too. */
const GAME_KEYS = /^(.|Arrow.*|Enter|Backspace|PageUp|PageDown|Home|End)$/u;

/** The codes of keys that the player has bound, and whether the next key is to be bound. */
let claimed = { codes: [], all: false };

/** The pixels of the wheel that double the game's zoom. */
const WHEEL_TO_DOUBLE = 400;
/** The scale that a pinch on a trackpad has reached. */
let pinched = 1;

export const keyboard = {
  claimKeys: (names, all) => void (claimed = { codes: names.split(" "), all }),

  async keyboardLayout() {
    // It is refused in a frame, and missing from most browsers.
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => {});
    return [...(layout ?? [])].map((key) => key.join(" ")).join("\n");
  },
};

export function routeInput() {
  addEventListener("keydown", routeKey, { capture: true });
  addEventListener("focus", () => canvas.focus());
  // The wheel, and a pinch on a trackpad, zoom the maze and not the page.
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  // Safari zooms on a pinch whatever `touch-action` says.
  canvas.addEventListener("gesturestart", (event) => {
    event.preventDefault();
    pinched = 1;
  });
  canvas.addEventListener("gesturechange", pinchAsWheel);
  canvas.focus();
}

/** Safari on a Mac sends no wheel for a pinch on the trackpad. Fingers on a screen reach the game as they are. */
function pinchAsWheel({ scale, clientX, clientY }) {
  if (navigator.maxTouchPoints > 0) return;
  const deltaY = -WHEEL_TO_DOUBLE * Math.log2(scale / pinched);
  pinched = scale;
  canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX, clientY }));
}

function routeKey(event) {
  if (hasFailed() || adjustsValue(event) || takesKey(event)) return;
  // The browser has its own full screen, and its own use for Alt with an arrow.
  if (event.key === "F11" || (event.altKey && event.key.startsWith("Arrow"))) return event.stopPropagation();
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isClaimed = claimed.all || claimed.codes.includes(event.code);
  if (!isShortcut && (isClaimed || GAME_KEYS.test(event.key))) event.preventDefault();
  // The game hears only keys that are sent to the canvas.
  if (event.target !== canvas && (isClaimed || event.key !== "Tab")) {
    canvas.focus();
    canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  }
}
