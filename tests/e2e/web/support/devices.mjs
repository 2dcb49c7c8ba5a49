// A gamepad, fingers and a listener for sound.

import { OFFSETS } from "./native.mjs";

const BUTTONS = { South: 0, East: 1, North: 3, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Plugs a pad into every tab. Each press lasts for one look at it, so that none is ever held. */
export function plugInPad(context) {
  return context.addInitScript(() => {
    window.padStates = [];
    navigator.getGamepads = () => {
      const down = padStates.shift();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down, value: Number(index === down) }));
      return [{ id: "Test pad", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] }];
    };
  });
}

export function pressPad(game, ...names) {
  const states = names.flatMap((name) => [BUTTONS[name], null]);
  return game.page.evaluate((states) => padStates.push(...states), states);
}

/** Real touches: `frames` lists where the fingers are, from landing to lifting. */
export async function touch(game, frames) {
  const session = await game.page.context().newCDPSession(game.page);
  for (const [index, fingers] of [...frames, []].entries()) {
    const type = index === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }
  await session.detach();
}

export function swipe(game, direction) {
  const [dx, dy] = OFFSETS[direction];
  // Above the board, since a drag that starts on the lamb leads it.
  return touch(game, [[[195, 88]], [[195 + 70 * dx, 88 + 70 * dy]]]);
}

/** Keeps the loudest sample that has gone to the speakers in `window.loudest`. */
export function listen(context) {
  return context.addInitScript(() => {
    window.loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (this.context.state === "running") loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
      start.apply(this, when);
    };
  });
}
