// Levels, ghosts and races, from one profile to another.

import assert from "node:assert/strict";

import { browserTest, DESKTOP, holdStill, PHONE } from "./support/browser.mjs";
import { touch } from "./support/devices.mjs";
import { eventually } from "./support/game.mjs";

const tap = async (game, label) => game.page.touchscreen.tap(...(await game.focusOn(label)));

/** Taps a button that copies a link, and returns that link's query. */
async function copy(game, label) {
  await game.page.evaluate(() => {
    const { copy } = clewHost;
    clewHost.copy = (text) => copy((window.copied = text));
  });
  await tap(game, label);
  await game.notice(/Link copied/);
  return new URL(await game.page.evaluate(() => copied)).search.slice(1);
}

browserTest("a level drawn by touch is won in another profile, and comes back with a ghost", PHONE, async ({ open, openElsewhere, context }) => {
  await holdStill(context);
  const maker = await open();
  await maker.screen("title");
  await tap(maker, "Make a level");
  await maker.screen("my_levels");
  await tap(maker, "New level");
  await maker.next("editor", { size: "7x9" });
  await maker.frames(5);
  // A wall under the first cell, then the Goal tool, and home in the third cell of the top row.
  for (const place of [[42, 286], [288, 88], [145, 267]]) {
    await touch(maker, [[place]]);
    await maker.frames(5);
  }
  await maker.press("Escape");
  await maker.screen("level_options");
  const level = await copy(maker, "Copy link");
  await maker.page.goto("about:blank");

  const friend = await openElsewhere(level);
  await friend.next("round", { code: null, start: [0, 0], goal: [2, 0] });
  await friend.arrows("Down", "Right", "Right");
  await friend.next("ended", { outcome: "won", steps: 2 });
  await friend.screen("results");
  const challenge = await copy(friend, "Challenge a friend");
  assert.match(challenge, new RegExp(`^ghost=.+&${level}$`));
  await friend.page.goto("about:blank");

  await maker.visit(challenge);
  await maker.next("round", { goal: [2, 0] });
  await eventually("the countdown ended", async () => {
    await maker.arrows("Right");
    return maker.all("ended").length > 0;
  });
  assert.match(maker.page.url(), /ghost=/);
});

browserTest("mode=race opens a race, and a cut link says so", DESKTOP, async ({ open }) => {
  const game = await open("mode=race&maze=wilson-9x7-5");
  await game.screen("race");
  await game.next("round", { code: "wilson-9x7-5" });
  await game.visit("level=AQcJAAAG");
  await game.screen("title");
  await game.notice(/cut short or damaged/);
});
