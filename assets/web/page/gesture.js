// What a browser allows only within a click or a key press.
//
// The game asks a frame after the press, or after a gamepad's, and WebKit refuses that.

const bar = document.getElementById("gesture");
const button = bar.querySelector("button");
const SHOWN_MS = 12_000;

/** WebKit counts a timer as part of the press that set it, for up to a second. */
const TIMERS_MS = [150, 350, 600, 900];

let close;
let timers = 0;
const waiting = [];

function onTimer() {
  timers -= 1;
  for (const act of waiting.splice(0)) act();
}

function setTimers(event) {
  if (event.repeat) return;
  timers += TIMERS_MS.length;
  for (const delay of TIMERS_MS) setTimeout(onTimer, delay);
}

for (const press of ["keydown", "pointerup"]) addEventListener(press, setTimers, { capture: true });

/** Calls `act` in the next timer of the last press. Resolves to what that gives, or to undefined if none is left. */
export async function inLastPress(act) {
  if (timers > 0) return new Promise((resolve) => waiting.push(() => resolve(act())));
}

/** Calls `act` within a press of a button of the page's own. Resolves to what that gives, or to undefined if none comes. */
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
