// Other lattices and outlines: the same as the native ones, and through the worker.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { clew } from "./support/native.mjs";

const SMALL = { viewport: { width: 480, height: 360 } };

browserTest("a round maze is the native one, and the autopilot wins it", SMALL, async ({ open }) => {
  const code = "hunt-7x7-18446744073709551615-round-far";
  const { path } = JSON.parse(clew("solve", code, "--json"));
  const game = await open(`maze=${code}`);
  await game.next("round", { code, start: path[0] });
  await game.press("f");
  for (const to of path.slice(1)) await game.next("moved", { to });
  assert.equal((await game.next("ended", { outcome: "won" })).steps, path.length - 1);
});

browserTest("a picture goes through the worker, and gives the maze that the command line gives", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const picture = new URL("../../fixtures/mask.png", import.meta.url).pathname;
  const game = await open();
  await game.screen("title");
  await game.arrows("Down", "Down", "Left");
  await game.choose("Custom maze");
  await game.screen("custom");
  await game.drop("mask.png", [...(await readFile(picture))]);
  await game.notice(/^Opened mask.png. The shape is in 2 parts/);
  await game.arrows("Up");
  await game.press("Enter");
  const { code } = await game.next("round");
  const flags = ["--format", "json", "--seed", code.split("-")[2]];
  assert.equal(clew("generate", code, ...flags), clew("generate", "--mask", picture, ...flags));
});
