// Starts the game's audio context with the first gesture, and holds it while the tab is hidden.

let context;
let silenced = false;

// The mixer makes the context and shows it to nobody, so it is caught as it is made.
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      context = this;
    }

    #lag = 0;

    /** After a stall the mixer would play what it missed on top of itself. This leaves a gap instead. */
    createBufferSource() {
      const source = super.createBufferSource();
      source.start = (when = 0) => {
        this.#lag = Math.max(this.#lag, this.currentTime - when);
        AudioBufferSourceNode.prototype.start.call(source, when + this.#lag);
      };
      return source;
    }
  };
}

function follow() {
  if (!context || context.state === "closed") return;
  if (silenced || document.hidden) context.suspend();
  else if (context.state !== "running" && navigator.userActivation?.hasBeenActive !== false) context.resume();
}

for (const gesture of ["keydown", "pointerup", "touchend", "click"]) {
  addEventListener(gesture, follow, { capture: true });
}
document.addEventListener("visibilitychange", follow);

export function silence() {
  silenced = true;
  follow();
}

export const sound = {
  soundIsOn() {
    // A gamepad's button is a gesture that sends no event.
    if (navigator.userActivation?.isActive) follow();
    return context?.state === "running";
  },
};
