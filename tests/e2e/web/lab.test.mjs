// The Lab's links, and its handouts, which the worker makes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { clewBytes } from "./support/native.mjs";

const CODE = "prim-9x7-1-loops50";

async function openHandouts(game) {
  await game.press("Enter");
  await game.screen("lab_options");
  await game.frames(3);
  await game.arrows("Down", "Right");
  await game.next("focus", { label: "Hand out" });
  await game.press("Enter");
  await game.screen("handouts");
  await game.frames(3);
}

async function copyLink(game) {
  await game.choose("Copy a link to this step");
  await game.notice(/copied/i);
  return new URL(await game.page.evaluate(() => navigator.clipboard.readText()));
}

browserTest("a link holds a drawing, its search and its step", DESKTOP, async ({ open, openElsewhere, context }) => {
  await holdStill(context);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await open(`mode=lab&search=bidirectional&moves=8&step=5&maze=${CODE}`);
  await game.next("lab", { step: 5 });
  await game.frames(6);
  for (const key of ["e", "ArrowRight", "Enter", "Escape", "r"]) await game.press(key);
  await game.arrows("Right", "Right", "Right");
  await game.frames(12);
  await openHandouts(game);
  const link = await copyLink(game);
  assert.deepEqual([...link.searchParams.keys()], ["mode", "search", "moves", "step", "drawing"]);

  const other = await openElsewhere(link.search.slice(1));
  await other.next("lab", { step: 3 });
  await other.page.waitForURL((url) => url.searchParams.get("drawing") === link.searchParams.get("drawing") && !url.searchParams.has("step"));
});

browserTest("the worker makes each handout", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open(`mode=lab&search=greedy&step=6&maze=${CODE}`);
  await game.next("lab", { step: 6 });
  await game.frames(6);
  await openHandouts(game);
  const save = async (label) => {
    await game.focusOn(label);
    const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Enter")]);
    return [download.suggestedFilename(), await readFile(await download.path())];
  };
  assert.deepEqual(await save("Every step, as CSV"), ["greedy-steps.csv", clewBytes("solve", CODE, "--search", "greedy", "--steps", "-")]);
  for (const [label, name, sign] of [
    ["This step, as SVG", "greedy-step-6.svg", "Greedy, Manhattan: step 6 of"],
    ["The whole run, as GIF", "greedy.gif", "GIF89a"],
    ["An exercise, as PDF", "greedy-exercise.pdf", "%PDF"],
  ]) {
    const [saved, bytes] = await save(label);
    assert.deepEqual([saved, bytes.includes(sign)], [name, true]);
  }
});
