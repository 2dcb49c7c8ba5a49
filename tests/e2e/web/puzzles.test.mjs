// Puzzles: the same as the native ones, and kept through a reload.

import assert from "node:assert/strict";

import { browserTest } from "./support/browser.mjs";
import { clew } from "./support/native.mjs";

const SMALL = { viewport: { width: 480, height: 360 } };
const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft", W: "x" };

browserTest("a puzzle with every idea is won by the native moves, with an undo and a reload on the way", SMALL, async ({ open }) => {
  const code = "wilson-6x5-18446744073709551615-ice-wolf-portals1-oneway";
  const { moves, path } = JSON.parse(clew("solve", code, "--json"));
  const game = await open(`maze=${code}`);
  const play = async (from, to) => {
    for (let index = from; index < to; index += 1) {
      await game.press(KEYS[moves[index]]);
      await game.next("moved", { to: path[index + 1] });
    }
  };
  await game.next("round", { code, start: path[0] });
  await play(0, 4);
  await game.press("z");
  await game.next("undone", { to: path[3] });
  await game.reload();
  await game.next("round", { code, start: path[3] });
  await play(3, moves.length);
  assert.equal((await game.next("ended", { outcome: "won" })).steps, moves.length);
});
