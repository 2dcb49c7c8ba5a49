// Files are read and made by a worker, and come out as the native program's do.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { clew } from "./support/native.mjs";

async function openExport(game) {
  await game.press("Escape");
  await game.screen("paused");
  await game.choose("Export");
  await game.screen("export");
}

/** Presses Save, from the Format row. */
async function save(game) {
  const download = game.page.waitForEvent("download");
  await game.arrows("Up");
  await game.press("Enter");
  return { name: (await download).suggestedFilename(), text: await readFile(await (await download).path(), "latin1") };
}

browserTest("a maze goes through the worker and back with its mud and items", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open();
  await game.screen("title");
  for (const [index, code] of ["prim-80x70-5-mud20-far", "prim-12x10-5-biscuits3-gates2-mud20"].entries()) {
    const json = clew("generate", code, "--format", "json");
    await game.drop("maze.json", json);
    await game.next("round", { code: null });
    await openExport(game);
    if (index === 0) await game.arrows("Left", "Left", "Left");
    const { code: _, caption: __, ...expected } = JSON.parse(json);
    assert.deepEqual(JSON.parse((await save(game)).text), expected);
  }

  await game.drop("empty.txt", "");
  await game.notice(/^Can't open empty.txt. /);
});

browserTest("a refusal comes back from the worker", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open("maze=prim-12x10-5-mud20");
  await game.next("round");
  await openExport(game);
  await game.arrows("Right", "Up");
  await game.press("Enter");
  await game.notice(/Text cannot hold .*mud, so choose JSON\.$/);
});

browserTest("the player moves on during an export, and still gets it", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  // The job waits until the test lets it go.
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      window.startJob = () => postMessage.apply(this, message);
    };
  });
  const game = await open("maze=prim-9x7-1");
  await game.next("round");
  await openExport(game);
  const saved = save(game);
  await game.page.waitForFunction(() => window.startJob);
  await game.press("Escape");
  await game.press("q");
  await game.screen("title");
  assert.equal(await game.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
  await game.page.evaluate(() => startJob());
  assert.equal((await saved).name, "prim-9x7-1.pdf");
  await game.notice(/Saved prim-9x7-1.pdf/);
});

browserTest("a picture is decoded by the worker, which the page does not load to start", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open();
  await game.screen("title");
  const loaded = await game.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  assert.deepEqual(loaded.filter((url) => url.includes("/later/")), []);

  const rows = clew("generate", "prim-9x7-1").toString().trimEnd().split("\n");
  for (const type of ["jpeg", "webp"]) {
    const bytes = await game.page.evaluate(
      async ([rows, type]) => {
        const canvas = new OffscreenCanvas(10 * rows[0].length, 10 * rows.length);
        const pen = canvas.getContext("2d");
        for (const [y, row] of rows.entries()) {
          for (const [x, block] of [...row].entries()) {
            pen.fillStyle = { "#": "black", S: "red", E: "blue" }[block] ?? "white";
            pen.fillRect(10 * x, 10 * y, 10, 10);
          }
        }
        return [...new Uint8Array(await (await canvas.convertToBlob({ type: `image/${type}` })).arrayBuffer())];
      },
      [rows, type],
    );
    await game.drop(`maze.${type}`, bytes);
    await game.notice(new RegExp(`^Opened maze.${type}.*19x15 cells. The red mark at 1,1 is the start`));
  }
});
