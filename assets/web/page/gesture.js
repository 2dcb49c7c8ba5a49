// A button of the page's own, for what a browser allows only within a click or a key press.
//
// The game asks a frame after the press, or after a gamepad's, and Safari for one refuses that.

const bar = document.getElementById("gesture");
const button = bar.querySelector("button");
const SHOWN_MS = 12_000;

let close;

/** Calls `act` within a press of the button. Resolves to what that gives, or to undefined if none comes. */
export function inGesture(label, act) {
  close?.();
  return new Promise((resolve) => {
    const timer = setTimeout(() => close(), SHOWN_MS);
    close = (answer) => {
      clearTimeout(timer);
      [close, bar.hidden] = [undefined, true];
      document.getElementById("clew").focus();
      resolve(answer);
    };
    button.textContent = label;
    button.onclick = () => close(act());
    bar.hidden = false;
    button.focus();
  });
}

/** Whether this key presses the button. Any other is the game's, and takes the button away. */
export function takesKey(event) {
  if (event.target === button && ["Enter", " "].includes(event.key)) return true;
  if (!event.repeat) close?.();
  return false;
}
