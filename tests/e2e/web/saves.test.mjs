// Saved data in localStorage, and all that can go wrong with it.

import assert from "node:assert/strict";

import { browserTest, holdStill } from "./support/browser.mjs";
import { eventually } from "./support/game.mjs";

const KEY = "clew/save.json";
const SMALL = { viewport: { width: 480, height: 360 } };

const stored = (game) => game.page.evaluate(() => ({ ...localStorage }));
const settings = async (game) => JSON.parse((await stored(game))[KEY] ?? "{}").settings;
const preset = (context, text) => context.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, text]);

/** Changes a setting, by its key. */
async function toggleSound(game, expected) {
  await game.press("m");
  await game.next("notice", { text: expected });
  await game.frames(2);
}

/** Goes on to show that the game plays, and has complained only once. */
async function playsOn(game, complaint) {
  await game.screen("title");
  await toggleSound(game, "Sound off");
  await toggleSound(game, "Sound on");
  await game.press("Enter");
  await game.next("round");
  assert.equal(game.all("notice").filter((line) => complaint.test(line.text)).length, 1);
}

browserTest("two tabs keep each other's changes, and the settings survive a reload", SMALL, async ({ open, context }) => {
  await holdStill(context);
  const [first, second] = [await open(), await open()];
  await Promise.all([first.screen("title"), second.screen("title")]);
  await toggleSound(second, "Sound off");
  await second.page.close();

  await first.choose("Settings");
  await first.screen("settings");
  await first.arrows("Right");
  await eventually("the lamb was saved", async () => (await settings(first)).lamb === "blossom");
  assert.equal((await settings(first)).muted, true);

  await first.visit();
  await first.screen("title");
  await toggleSound(first, "Sound on");
  assert.equal((await settings(first)).lamb, "blossom");
});

browserTest("a damaged document is set aside whole", SMALL, async ({ open, context }) => {
  const damaged = '{"version":1,"settings":{"la';
  await preset(context, damaged);
  const game = await open();
  await playsOn(game, /kept as clew\/save.unreadable-1.json/);
  assert.equal((await stored(game))["clew/save.unreadable-1.json"], damaged);
  assert.equal((await settings(game)).muted, false);
});

browserTest("a newer version's document is left alone", SMALL, async ({ open, context }) => {
  const newer = '{"version":99,"settings":[]}';
  await preset(context, newer);
  const game = await open();
  await playsOn(game, /from a newer Clew/);
  assert.deepEqual(await stored(game), { [KEY]: newer });
});

browserTest("without localStorage the game says so once and plays on", SMALL, async ({ open, context }) => {
  await context.addInitScript(() => delete window.localStorage);
  await playsOn(await open(), /can't be saved: this browser has no localStorage/);
});

browserTest("with localStorage full the game says so once and plays on", SMALL, async ({ open, context }) => {
  await context.addInitScript(() => {
    for (let size = 1 << 22, count = 0; size > 0; ) {
      try {
        localStorage.setItem(count++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const game = await open();
  await playsOn(game, /can't be saved: this browser's localStorage is full/);
  assert.equal(await game.page.evaluate((key) => localStorage.getItem(key), KEY), null);
});
