// The service worker: playing offline, installing, and taking a new release.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { browserTest, DESKTOP } from "./support/browser.mjs";
import { eventually } from "./support/game.mjs";
import { DIST } from "./support/site.mjs";

const OLD = readdirSync(DIST).find((name) => name.startsWith("release-"));
const NEW = "release-next";

const nextRelease = mkdtempSync(join(tmpdir(), "clew-site-"));
after(() => rmSync(nextRelease, { recursive: true }));
cpSync(DIST, nextRelease, { recursive: true });
renameSync(join(nextRelease, OLD), join(nextRelease, NEW));
for (const file of ["index.html", "worker.js"]) {
  writeFileSync(join(nextRelease, file), readFileSync(join(DIST, file), "utf8").replaceAll(OLD, NEW));
}

function keepsOnly(game, release) {
  return eventually(`only ${release} was kept`, () =>
    game.page.evaluate(async (release) => {
      const [names, worker] = [await caches.keys(), navigator.serviceWorker.controller];
      return names.length === 1 && names[0].endsWith(release) && worker?.state === "activated";
    }, release),
  );
}

const running = (game) => game.page.locator("script[type=module]").getAttribute("src");

browserTest("a new release replaces the kept one, and plays with the server gone", DESKTOP, async ({ open, site }) => {
  const game = await open();
  await game.screen("title");
  await keepsOnly(game, OLD);
  assert.equal(site.requests.filter((path) => path.endsWith("game.wasm")).length, 1);

  site.folder = nextRelease;
  await game.visit();
  await game.screen("title");
  await keepsOnly(game, NEW);

  site.stop();
  await game.visit("maze=eller-5x5-1");
  await game.next("round", { code: "eller-5x5-1" });
  assert.equal(await running(game), `${NEW}/main.js`);
});

browserTest("Chromium finds the site fit to install", DESKTOP, async ({ open, context }) => {
  const game = await open();
  await game.screen("title");
  const session = await context.newCDPSession(game.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.name, manifest.startUrl], [[], "Clew", game.home]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every profile of these tests is a private one.
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
});
