// Codes and links: opening, sharing and pasting them.

import assert from "node:assert/strict";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { survey } from "./support/native.mjs";

const GENERATORS = ["prim", "backtracker", "kruskal", "wilson", "eller", "hunt", "division"];
const SMALL = { viewport: { width: 480, height: 360 } };

browserTest("every generator gives the native walls and ends, with a seed above 2^63", SMALL, async ({ open }) => {
  const codes = GENERATORS.map((name, index) => `${name}-9x7-${2n ** 64n - 1n - BigInt(index)}`);
  let game;
  for (const code of [...codes, "prim-9x7-7-loops50-far"]) {
    if (game) await game.visit(`maze=${code}`);
    else game = await open(`maze=${code}`);
    const { start, goal, presses, cells } = survey(code);
    await game.next("round", { code, start, goal });
    await game.arrows(...presses);
    await game.next("ended", { outcome: "won" });
    assert.deepEqual(game.all("moved").map((line) => line.to), cells, code);
  }
});

browserTest("Share copies a link, and Ctrl+V pastes it with no leave to read the clipboard", DESKTOP, async ({ open, site, context }) => {
  await holdStill(context);
  const code = "hunt-6x5-42";
  const game = await open(`maze=${encodeURIComponent(` ${code.toUpperCase()} `)}`);
  await game.next("round", { code });
  await game.press("Escape");
  await game.screen("paused");
  await game.choose("Share");
  await game.notice(/Link copied/);

  await game.press("q");
  await game.screen("title");
  await game.choose("Custom maze");
  await game.screen("custom");
  await game.page.evaluate(() => addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text"))));
  await game.press("ControlOrMeta+v");
  assert.equal(await game.page.evaluate(() => pasted), `${site.url}?maze=${code}`);
  await game.choose("Play");
  await game.next("round", { code });
});

browserTest("a bad parameter gives the title and a message that is only text", SMALL, async ({ open }) => {
  const game = await open(`maze=${encodeURIComponent("<b>bold</b>-5x5-1")}`);
  await game.screen("title");
  await game.notice(/That link names no maze/);
  assert.equal(await game.page.locator("b").count(), 0);

  await game.visit("mode=chess");
  await game.screen("title");
  await game.notice(/mode is unknown/);
});
