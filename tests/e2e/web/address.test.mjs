// The address and the history: they follow the game, a reload goes on, and Back goes back a page.

import assert from "node:assert/strict";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { eventually } from "./support/game.mjs";
import { direction, route } from "./support/native.mjs";

const CODE = "kruskal-5x7-3";

function shows(game, parameters) {
  const wanted = new URLSearchParams({ ...parameters, trace: 1 });
  const sorted = (query) => (query.sort(), String(query));
  return eventually(`the address had ${wanted}`, () => sorted(new URL(game.page.url()).searchParams) === sorted(wanted));
}

/** Takes one step towards home, and returns where it led once that is saved. */
async function step(game, way) {
  const save = () => game.page.evaluate(() => localStorage["clew/save.json"]);
  await game.arrows(way);
  const { to } = await game.next("moved");
  await eventually("the step was saved", async () => /"steps": ?1\b/.test(await save()));
  return to;
}

const firstWay = (code) => direction(...route(code));
const back = (game) => game.page.evaluate(() => history.back());

browserTest("a reload goes on, the link opened anew starts afresh, and the address follows", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open(`maze=${CODE}.`);
  const { start } = await game.next("round", { code: CODE });
  const at = await step(game, firstWay(CODE));
  await shows(game, { maze: CODE });
  await game.reload();
  await game.next("round", { code: CODE, start: at });

  await game.visit(`maze=${CODE}`);
  await game.next("round", { code: CODE, start });
  await game.press("z");
  await game.next("round", { code: CODE, start: at });

  await game.press("n");
  await shows(game, { maze: (await game.next("round")).code });
  await game.press("Escape");
  await game.press("q");
  await game.screen("title");
  await shows(game, {});
  await game.reload();
  await game.screen("title");
});

browserTest("a reload stays in the daily maze or a level, even before a step", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open();
  const origin = () => game.page.evaluate(() => history.state.origin);
  await game.screen("title");
  await game.choose("Daily maze");
  const { code } = await game.next("round");
  const at = await step(game, firstWay(code));
  await game.reload();
  await game.next("round", { code, start: at });
  await game.frames(3);
  assert.match(await origin(), /^daily-/);

  await game.visit();
  await game.screen("title");
  await game.choose("Journey");
  await game.next("focus", { label: "1" });
  await game.press("Enter");
  const level = await game.next("round");
  await shows(game, { maze: level.code });
  await game.reload();
  await game.next("round", { code: level.code });
  await game.frames(3);
  assert.equal(await origin(), "level-1");
});

browserTest("a reload goes on in a maze from a file, and in the Lab", DESKTOP, async ({ open }) => {
  const game = await open(`mode=lab&maze=${CODE}`);
  await game.screen("lab");
  await game.press("n");
  await eventually("the address had the new maze", () => new URL(game.page.url()).searchParams.get("maze") !== CODE);
  const url = game.page.url();
  assert.match(url, /mode=lab&maze=kruskal-5x7-/);
  await game.reload();
  await game.screen("lab");
  await game.frames(3);
  assert.equal(game.page.url(), url);

  await game.press("Escape");
  await game.screen("title");
  await game.drop("maze.txt", "######\n#S  E#\n######\n");
  await game.next("round", { code: null });
  const at = await step(game, "Right");
  await shows(game, {});
  await game.reload();
  await game.next("round", { code: null, start: at });
});

browserTest("Back goes back a page, and leaves the site only from the title", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open(`maze=${CODE}`);
  await game.next("round");
  await game.press("Escape");
  await game.screen("paused");
  await game.choose("Settings");
  await game.screen("settings");
  for (const name of ["paused", "maze"]) {
    await back(game);
    await game.screen(name);
  }

  // The entries from before a reload still belong to the game.
  await game.press("Escape");
  await game.screen("paused");
  await game.reload();
  await game.screen("maze");
  await eventually("the history was trimmed", () => game.page.evaluate(() => history.state.level === 2));
  for (const name of ["paused", "title"]) {
    await back(game);
    await game.screen(name);
  }
  await shows(game, {});

  // A page that is closed by its own key leaves no entry behind.
  await game.choose("More");
  await game.screen("more");
  await game.press("Escape");
  await game.screen("title");
  await eventually("the history was trimmed", () => game.page.evaluate(() => history.state.level === 0));
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});
