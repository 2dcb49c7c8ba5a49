// How soon the site can be played, and what its frames cost the main thread. Run it with `scripts/web bench`.
// It is here, and not in benches/, for the browser and the helpers that the tests have.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { Game } from "./support/game.mjs";
import { direction, route } from "./support/native.mjs";
import { Site } from "./support/site.mjs";

const CODE = "prim-20x15-7";
const LARGE = "backtracker-1000x1000-1";
const FRAMES = 40;

/**
 * Runs in the page. It times each task that holds a frame, and the calls to WebGL within it.
 * The game's systems end with their last call to the page, which is from Bevy's `Last` schedule.
 */
function watchFrames() {
  let [inWebGl, lastCall, hasFrame] = [0, 0, false];
  window.frameTimes = [];
  const { prototype } = WebGL2RenderingContext;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== "function" || name === "constructor") continue;
    prototype[name] = function () {
      const began = performance.now();
      const result = value.apply(this, arguments);
      inWebGl += performance.now() - began;
      return result;
    };
  }
  const timed = (task) =>
    function () {
      const began = performance.now();
      [inWebGl, hasFrame] = [0, false];
      const result = task.apply(this, arguments);
      const ended = performance.now();
      if (hasFrame) frameTimes.push({ began, game: lastCall - began, engine: ended - began - inWebGl, webGl: inWebGl });
      return result;
    };
  for (const [owner, name] of [[window, "requestAnimationFrame"], [window, "setTimeout"], [scheduler, "postTask"]]) {
    const schedule = owner[name].bind(owner);
    owner[name] = (task, ...rest) => schedule(timed(task), ...rest);
  }
  const log = console.log;
  console.log = (line) => {
    if (line.includes('"moved"')) window.firstMove ??= performance.now();
    // Players have no trace, so it is printed outside the frame.
    setTimeout(log, 0, line);
  };
  const watched = ([name, call]) => [
    name,
    (...given) => {
      const result = call(...given);
      lastCall = performance.now();
      // Each frame asks the page this.
      hasFrame ||= name === "takeHidden";
      return result;
    },
  ];
  let host;
  Object.defineProperty(window, "clewHost", {
    get: () => host,
    set: (given) => (host = Object.fromEntries(Object.entries(given).map(watched))),
  });
}

/** Runs in the page. A software renderer fills every core, and so slows the main thread as a GPU would not. */
function skipDrawing() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (/^(drawArrays|drawElements|clearBuffer|clear$|blitFramebuffer)/.test(name)) prototype[name] = () => {};
  }
}

/** The arrows along a maze's route and back, short of home. */
function toAndFro(code) {
  const cells = route(code).slice(0, Math.min(FRAMES / 2, route(code).length - 1));
  const walk = [...cells, ...cells.toReversed().slice(1)];
  return walk.slice(1).map((cell, index) => direction(walk[index], cell) ?? "Right");
}

async function open(game, code) {
  await game.visit(`maze=${code}`);
  await game.next("round");
  await game.arrows(toAndFro(code)[0]);
  await game.next("moved");
  return game.page.evaluate(() => firstMove);
}

async function scene(game, name, act) {
  await game.page.evaluate(() => (frameTimes = []));
  await act();
  const frames = await game.page.evaluate(() => frameTimes);
  const sorted = (part) => frames.map((frame) => frame[part]).sort((a, b) => a - b);
  const median = (part) => sorted(part)[frames.length >> 1];
  const interval = (frames.at(-1).began - frames[0].began) / (frames.length - 1);
  return [name, ...[median("game"), median("engine"), sorted("engine").at(-1), median("webGl"), interval].map((time) => time.toFixed(1))];
}

async function run(game, code) {
  const [first, ...others] = toAndFro(code);
  // The first move is made already, and made again for the next run.
  for (const key of [...others, first]) {
    await game.arrows(key);
    await game.frames(1);
  }
}

async function measure(site, slowdown, draws) {
  const profile = mkdtempSync(join(tmpdir(), "clew-"));
  const options = { executablePath: process.env.CHROMIUM, args: ["--enable-unsafe-swiftshader"], viewport: { width: 720, height: 600 } };
  const context = await chromium.launchPersistentContext(profile, options);
  if (!draws) await context.addInitScript(skipDrawing);
  await context.addInitScript(watchFrames);
  const game = new Game(await context.newPage(), site.url);
  await (await context.newCDPSession(game.page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const press = (key, frames = FRAMES / 4) => game.press(key).then(() => game.frames(frames));

  const cold = await open(game, CODE);
  // The music is made then, and the browser has optimised little.
  const first = await scene(game, "running, at first", () => run(game, CODE));
  // For the offline copy, and for the browser's optimising compiler.
  await sleep(15_000);
  const rows = [
    first,
    await scene(game, "running", () => run(game, CODE)),
    await scene(game, "the hint", () => press("h", FRAMES)),
    await scene(game, "pausing", () => press("Escape").then(() => press("Escape"))),
    await scene(game, "pausing again", () => press("Escape").then(() => press("Escape"))),
    await scene(game, "the autopilot, and the win", () => press("f").then(() => game.screen("results")).then(() => game.frames(10))),
    await scene(game, "a new maze", () => press("n", FRAMES / 2)),
  ];
  const cached = await open(game, CODE);
  await open(game, LARGE);
  await sleep(15_000);
  rows.push(await scene(game, "running, in 1000x1000", () => run(game, LARGE)));
  await context.close();
  rmSync(profile, { recursive: true, force: true });

  console.log(`\n${draws ? "Drawing" : "With no drawing"}, and with the CPU slowed ${slowdown} times, the first move is after ${(cold / 1000).toFixed(1)} s cold and ${(cached / 1000).toFixed(1)} s cached.\n`);
  console.log("| Milliseconds a frame | The game: median | With Bevy's renderer: median | Longest | In WebGL: median | From frame to frame |\n|---|--:|--:|--:|--:|--:|");
  for (const row of rows) console.log(`| ${row.join(" | ")} |`);
}

const site = await Site.start();
for (const draws of [true, false]) {
  for (const slowdown of [1, 4]) await measure(site, slowdown, draws);
}
site.stop();
