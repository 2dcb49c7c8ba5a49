// The page around the game: its canvas, its keys, and what it says when things go wrong.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest, DESKTOP, holdStill, PHONE } from "./support/browser.mjs";
import { plugInPad, pressPad } from "./support/devices.mjs";
import { eventually } from "./support/game.mjs";
import { direction, route } from "./support/native.mjs";
import { DIST } from "./support/site.mjs";

const CODE = "backtracker-8x8-3";
const [FIRST, SECOND, THIRD] = route(CODE);

function fills(game, size) {
  const pixels = () => game.page.locator("#clew").evaluate((canvas) => `${canvas.width}x${canvas.height}`);
  return eventually(`the canvas was ${size}`, async () => (await pixels()) === size);
}

browserTest("the canvas has every pixel at ratio 3.5, and a rotation keeps the run", { ...PHONE, deviceScaleFactor: 3.5 }, async ({ open }) => {
  const game = await open(`maze=${CODE}`);
  await game.next("round");
  await fills(game, "1365x2954");
  await game.arrows(direction(FIRST, SECOND));
  await game.next("moved", { to: SECOND });
  await game.page.setViewportSize({ width: 844, height: 390 });
  await fills(game, "2954x1365");
  await game.arrows(direction(SECOND, THIRD));
  await game.next("moved", { to: THIRD });
  assert.equal(game.all("round").length, 1);
});

browserTest("the game takes its keys and leaves the browser's, and a hidden tab pauses", DESKTOP, async ({ open }) => {
  const game = await open(`maze=${CODE}`);
  await game.next("round");
  // A headless tab is never hidden, so the page is told that it is.
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await game.screen("paused");

  await game.page.evaluate(() => {
    document.activeElement.blur();
    window.keys = [];
    addEventListener("keydown", (event) => event.isTrusted && keys.push(event), { capture: true });
  });
  await game.press("Space");
  await game.screen("maze");
  for (const key of ["ArrowDown", "F5", "F11", "F12", "Control+r", "Control+l", "Alt+ArrowRight", "Tab"]) await game.press(key);
  const taken = await game.page.evaluate(() => keys.filter((event) => event.defaultPrevented).map((event) => event.code));
  assert.deepEqual(taken, ["Space", "ArrowDown"]);
  assert.equal(await game.page.evaluate(() => document.fullscreenElement), null);
});

browserTest("the loading screen shows the logo and the true progress, then a broken download", DESKTOP, async ({ open, site }) => {
  const release = readdirSync(DIST).find((name) => name.startsWith("release-"));
  const wasm = readFileSync(join(DIST, release, "game.wasm"));
  let download;
  site.sendGame = (response) => (download = response).write(wasm.subarray(0, Math.ceil(wasm.length * 0.4)));
  const game = await open();
  await game.page.getByText("Loading… 40%").waitFor();
  await game.page.waitForFunction(() => document.querySelector("#overlay img").naturalWidth > 0);
  download.destroy();
  assert.match(await game.failure(), /The download failed/);

  site.sendGame = (response) => response.writeHead(503).end();
  await game.page.getByRole("button").click();
  await game.page.getByText("status 503").waitFor();
  await game.page.close();
  assert.notDeepEqual(game.takeProblems(), []);
});

browserTest("without WebGL2 the page says so, and downloads no game", DESKTOP, async ({ open, context, site }) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const game = await open();
  assert.match(await game.failure(), /needs WebGL2/);
  assert.ok(!site.requests.some((path) => path.endsWith(".wasm")));
});

browserTest("a crash, or the loss of the graphics, is reported", DESKTOP, async ({ open }) => {
  const game = await open();
  await game.screen("title");
  await game.page.evaluate(() => {
    clewHost.takeHidden = () => {
      throw new WebAssembly.RuntimeError("made to fail");
    };
  });
  assert.match(await game.failure(), /Clew has crashed.*made to fail/s);

  await game.visit();
  await game.screen("title");
  await game.page.locator("#clew").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await game.failure(), /took the graphics away/);
  await game.page.close();
  assert.notDeepEqual(game.takeProblems(), []);
});

browserTest("Tab, once bound, is the game's and does not pause it", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open(`maze=${CODE}`);
  await game.next("round");
  await game.press("Escape");
  await game.screen("paused");
  for (const name of ["Settings", "Controls"]) {
    await game.choose(name);
    await game.screen(name.toLowerCase());
  }
  await game.choose("Hint");
  await game.frames(4);
  for (const key of ["Tab", "Escape", "Escape", "Escape"]) await game.press(key);
  await game.screen("maze");
  await game.press("Tab");
  await game.next("hint");
  await game.frames(6);
  assert.equal(game.all("screen").at(-1).name, "maze");
});

browserTest("the browser's keyboard layout is known before a key has shown it", DESKTOP, async ({ open, context }) => {
  await context.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyZ: "w", KeyA: "q", KeyQ: "a" }));
  });
  const game = await open(`maze=${CODE}`);
  await game.next("round");
  await game.press("Escape");
  await game.screen("paused");
  await game.page.locator("#clew").dispatchEvent("keydown", { key: "a", code: "KeyQ" });
  await game.screen("title");
});

browserTest("a pad is ignored while the page has no focus", DESKTOP, async ({ open, context }) => {
  await plugInPad(context);
  const game = await open(`maze=${CODE}`);
  await game.next("round");
  await game.page.locator("#clew").blur();
  await game.screen("paused");
  await pressPad(game, "East");
  await game.frames(10);
  assert.equal(game.all("screen").at(-1).name, "paused");
  await game.page.locator("#clew").focus();
  await game.frames(2);
  await pressPad(game, "East");
  await game.screen("maze");
});
