// Journey, the daily maze, Continue, the Lab and files, in the browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, DESKTOP, holdStill, PHONE } from "./support/browser.mjs";
import { swipe, touch } from "./support/devices.mjs";
import { eventually } from "./support/game.mjs";
import { direction, route } from "./support/native.mjs";

const OPEN_CELL = [0x17, 0x60, 0x5f];

const presses = (path) => path.slice(1).map((cell, index) => direction(path[index], cell));
const saved = (game) => game.page.evaluate(() => JSON.parse(localStorage["clew/save.json"]));

browserTest("a Journey level is begun by touch, continued after a reload, and won", PHONE, async ({ open, context }) => {
  await holdStill(context);
  const game = await open();
  await game.screen("title");
  await touch(game, [[await game.focusOn("Journey")]]);
  await game.screen("journey");
  await touch(game, [[(await game.next("focus", { label: "1" })).at]]);
  const { code } = await game.next("round");
  await swipe(game, presses(route(code))[0]);
  await eventually("the run was saved", async () => (await saved(game)).run?.steps > 0);
  const at = game.all("moved").at(-1).to;

  await game.visit();
  await game.next("focus", { label: "Continue" });
  await game.press("Enter");
  await game.next("round", { code, start: at });
  await game.arrows(...presses(route(code, at)));
  await eventually("the stars were saved", async () => (await saved(game)).journey?.[1]?.stars === 3);
});

browserTest("the daily maze goes by the local date", { ...DESKTOP, timezoneId: "Pacific/Kiritimati" }, async ({ open }) => {
  const game = await open();
  await game.screen("title");
  const today = () => game.page.evaluate(() => `daily-${new Date().toLocaleDateString("sv")}`);
  const before = await today();
  await game.choose("Daily maze");
  await game.screen("maze");
  const origin = await eventually("the run was saved", () => saved(game).then((save) => save.run?.origin, () => undefined));
  assert.ok([before, await today()].includes(origin), origin);
});

browserTest("mode=daily opens today's maze", DESKTOP, async ({ open }) => {
  const game = await open("mode=daily");
  await game.screen("maze");
  await eventually("it was the daily", async () => /^daily-/.test(await game.page.evaluate(() => history.state?.origin)));
});

browserTest("a finger draws the thread, and the phone buzzes at a wall", PHONE, async ({ open, context }) => {
  await holdStill(context);
  await context.addInitScript(() => (navigator.vibrate = () => void (window.hasBuzzed = true)));
  const code = "backtracker-5x5-1";
  const game = await open(`maze=${code}`);
  await game.screen("maze");
  await game.frames(5);
  // The board fills the width, and lies in the middle of the room between the bars.
  const place = ([x, y]) => [195 + (x - 2) * 72, 433 + (y - 2) * 72];
  await swipe(game, "Up");
  await eventually("it buzzed", () => game.page.evaluate(() => window.hasBuzzed));
  await touch(game, route(code).map((cell) => [place(cell)]));
  await game.next("ended", { outcome: "won", steps: route(code).length - 1 });
});

browserTest("the Lab opens paused and steps", PHONE, async ({ open }) => {
  const game = await open("mode=lab");
  await game.next("lab", { step: 0 });
  await touch(game, [[[320, 806]]]);
  await game.next("lab", { step: 1 });
  await game.arrows("Right");
  await game.next("lab", { step: 2 });
  await eventually("an open cell was drawn", async () => (await game.countPixels(OPEN_CELL)) > 100);
});

browserTest("a file is picked and played, and exported as a download", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open();
  await game.screen("title");
  const picker = game.page.waitForEvent("filechooser");
  await game.choose("Open file");
  await (await picker).setFiles({ name: "<b>.txt", mimeType: "text/plain", buffer: Buffer.from("#####\n#S E#\n#####\n") });
  await game.next("round", { code: null, start: [1, 1], goal: [3, 1] });

  await game.press("Escape");
  await game.screen("paused");
  await game.choose("Export");
  await game.screen("export");
  const download = game.page.waitForEvent("download");
  await game.arrows("Up");
  await game.press("Enter");
  assert.equal((await download).suggestedFilename(), "maze.pdf");
  assert.equal((await readFile(await (await download).path(), "latin1")).slice(0, 5), "%PDF-");
});

browserTest("a link to Snake stands the board upright on a phone", PHONE, async ({ open }) => {
  const game = await open("mode=snake");
  assert.equal((await game.next("round")).size, "10x20");
});
