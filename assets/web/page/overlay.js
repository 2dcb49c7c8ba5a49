// The screen in front of the game: its progress while it loads, or why it stopped.

import { words } from "./words.js";

const [overlay, progress, status, detail, reload] = ["overlay", "progress", "status", "detail", "reload"].map((id) =>
  document.getElementById(id),
);
let failed = false;

export function advance(bytes) {
  if (failed) return;
  progress.value += bytes;
  status.textContent = isComplete() ? words.starting : words.loading(Math.floor(progress.position * 100));
}

export function isComplete() {
  return progress.position === 1;
}

export function hide() {
  overlay.hidden = !failed;
}

export function hasFailed() {
  return failed;
}

/** Only the first failure is shown: the others follow from it. */
export function fail(headline, cause = "") {
  if (failed) return;
  failed = true;
  status.textContent = headline;
  detail.textContent = cause.message ?? cause;
  progress.hidden = true;
  overlay.hidden = detail.hidden = reload.hidden = false;
  if (cause) console.error(cause);
}
