// One Chromium for a file of tests, and a fresh profile and site for each test.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

import { Game, PATIENCE_MS } from "./game.mjs";
import { Site } from "./site.mjs";

/** Small, as a software renderer's time goes by the pixel. */
export const DESKTOP = { viewport: { width: 720, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
  });
});
after(() => browser.close());

/**
 * A test that gets `{ open, site, context }`. `open(query)` opens a tab and returns its Game.
 * It fails on any page error, failed request or request to another site that it has not taken.
 */
export function browserTest(name, device, body) {
  test(name, { timeout: 5 * PATIENCE_MS }, async () => {
    const site = await Site.start();
    const context = await browser.newContext(device);
    context.setDefaultTimeout(PATIENCE_MS);
    const games = [];
    const open = async (query) => {
      const game = new Game(await context.newPage(), site.url);
      games.push(game);
      await game.visit(query);
      return game;
    };
    try {
      await body({ open, site, context });
      assert.deepEqual(games.flatMap((game) => game.takeProblems()), []);
    } finally {
      await context.close();
      site.stop();
    }
  });
}

/** Saves the reduced motion setting, so that a button is where it will stay when the trace reports it. */
export function holdStill(context) {
  return context.addInitScript(() => {
    localStorage["clew/save.json"] ??= JSON.stringify({ version: 1, settings: { reduced_motion: true } });
  });
}
