// From the title to a win with each device, and the other things that a player does.

import assert from "node:assert/strict";

import { browserTest, DESKTOP, holdStill, PHONE } from "./support/browser.mjs";
import { listen, plugInPad, pressPad, swipe, touch } from "./support/devices.mjs";
import { eventually } from "./support/game.mjs";
import { direction, route } from "./support/native.mjs";

const STAR = [0xff, 0xc5, 0x31];
const WALL = [0x3f, 0x7d, 0x4e];

/** Makes one move after another towards home, from wherever the last one left the lamb. */
async function walkHome(game, { code, start }, move) {
  while (game.all("ended").length === 0) {
    const moves = game.all("moved");
    const [here, next] = route(code, moves.at(-1)?.to ?? start);
    if (!next) break;
    await move(direction(here, next));
    await game.next("moved");
    await game.frames(2);
  }
  await game.next("ended", { outcome: "won" });
  await game.screen("results");
}

function directions(code) {
  const cells = route(code);
  return cells.slice(1).map((cell, index) => direction(cells[index], cell));
}

browserTest("the keyboard wins with no click first, with a hint drawn and sound", DESKTOP, async ({ open, context }) => {
  await listen(context);
  const game = await open();
  await game.screen("title");
  await game.page.locator("#overlay").waitFor({ state: "hidden" });
  await game.press("Enter");
  const round = await game.next("round");
  await eventually("sound came out", () => game.page.evaluate(() => loudest > 0.01));

  const way = directions(round.code);
  const stars = await game.countPixels(STAR);
  await game.press("h");
  await game.next("hint", { steps: way.length });
  await eventually("the stars were drawn", async () => (await game.countPixels(STAR)) > stars + 10 * way.length);

  await game.arrows(...way.slice(0, -3));
  await game.next("moved", { to: route(round.code).at(-4) });
  await walkHome(game, round, (way) => game.press(`Arrow${way}`));
});

browserTest("a gamepad pauses and wins", DESKTOP, async ({ open, context }) => {
  await plugInPad(context);
  const game = await open();
  await game.screen("title");
  await pressPad(game, "South");
  const { code } = await game.next("round");
  await pressPad(game, "Start");
  await game.screen("paused");
  await pressPad(game, "East");
  await game.screen("maze");
  await pressPad(game, ...directions(code));
  await game.next("ended", { outcome: "won", steps: directions(code).length });
});

browserTest("on a phone, taps enter a code, a pinch zooms and swipes win", PHONE, async ({ open, context }) => {
  await holdStill(context);
  const game = await open();
  const tap = async (label) => game.page.touchscreen.tap(...(await game.focusOn(label)));
  await game.screen("title");
  await tap("Custom maze");
  await game.screen("custom");
  await tap("Code");
  await game.screen("entry");
  await game.page.keyboard.type("backtracker-7x7-");
  await tap("1");
  await tap("Done");
  await game.screen("custom");
  await tap("Play");
  const round = await game.next("round", { code: "backtracker-7x7-1" });

  const walls = await eventually("the walls were drawn", () => game.countPixels(WALL));
  await touch(game, [30, 60, 120].map((reach) => [[195, 420 - reach], [195, 420 + reach]]));
  await eventually("the maze grew", async () => (await game.countPixels(WALL)) > 1.3 * walls);
  assert.deepEqual(game.all("moved"), []);
  assert.equal(await game.page.evaluate(() => visualViewport.scale), 1);
  await walkHome(game, round, (way) => swipe(game, way));
});

browserTest("Snake waits for a direction, ends at the border and keeps the pilot's score", DESKTOP, async ({ open }) => {
  const game = await open("mode=snake");
  await game.screen("snake");
  const { start: [x, y], size } = await game.next("round");
  await game.frames(10);
  assert.deepEqual(game.all("moved"), []);
  await game.press("ArrowUp");
  await game.next("ended", { outcome: "lost" });
  assert.deepEqual(game.all("moved").map((line) => line.to), Array.from({ length: y }, (_, step) => [x, y - 1 - step]));

  await game.screen("results");
  await game.press("Enter");
  await game.next("round");
  for (const key of ["f", "]", "]"]) await game.press(key);
  await game.next("ate", { score: 2 });
  await game.press("f");
  await game.next("ended", { outcome: "lost" });
  await game.screen("results");
  const saved = await game.page.evaluate(() => JSON.parse(localStorage.getItem("clew/save.json")));
  assert.equal(saved.snake_best.autopilot[size], game.all("ate").at(-1).score);
});

browserTest("a 4096x4096 maze shows the loading page, keeps the frames coming and can be cancelled", DESKTOP, async ({ open }) => {
  // Wilson's is the slowest generator, so it is far from done when Escape comes.
  const game = await open("maze=wilson-4096x4096-1");
  await game.screen("loading");
  await game.frames(10);
  await game.press("Escape");
  await game.screen("title");
  assert.deepEqual(game.all("round"), []);
});
