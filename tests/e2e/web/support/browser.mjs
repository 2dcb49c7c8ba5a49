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
 * A test that gets `{ open, openElsewhere, site, context }`. `open(query)` opens a tab and returns its Game.
 * `openElsewhere` does the same in a profile of its own.
 * It fails on any page error, failed request or request to another site that it has not taken.
 */
export function browserTest(name, device, body) {
  test(name, { timeout: 5 * PATIENCE_MS }, async () => {
    const site = await Site.start();
    const context = await browser.newContext(device);
    context.setDefaultTimeout(PATIENCE_MS);
    const games = [];
    const others = [];
    const open = async (query, profile = context) => {
      const game = new Game(await profile.newPage(), site.url);
      games.push(game);
      await game.visit(query);
      return game;
    };
    const openElsewhere = async (query) => {
      others.push(await browser.newContext(device));
      await holdStill(others.at(-1));
      return open(query, others.at(-1));
    };
    try {
      await body({ open, openElsewhere, site, context });
      assert.deepEqual(games.flatMap((game) => game.takeProblems()), []);
    } finally {
      await Promise.all([context, ...others].map((profile) => profile.close()));
      site.stop();
    }
  });
}

/** Saves the reduced motion setting, so that a button is where it will stay when the trace reports it. */
export function holdStill(context) {
  return context.addInitScript(() => {
    // A blank page has no storage.
    if (location.href === "about:blank") return;
    localStorage["clew/save.json"] ??= JSON.stringify({ version: 1, settings: { reduced_motion: true } });
  });
}
