// The Print page: its worker makes what the native program makes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { clewBytes } from "./support/native.mjs";

/** Presses Save, from the first row. */
async function save(game) {
  await game.focusOn("Difficulty");
  const download = game.page.waitForEvent("download");
  await game.arrows("Up");
  await game.press("Enter");
  return { name: (await download).suggestedFilename(), bytes: await readFile(await (await download).path()) };
}

browserTest("a book and a batch are made by the worker, which tells its progress", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  await context.addInitScript(() => {
    window.answers = [];
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", ({ data }) => answers.push(data.progress ?? data.failure ?? data.output.length));
      }
    };
  });
  const game = await open("maze=prim-12x10-5-hex");
  await game.next("round");
  await game.press("Escape");
  await game.screen("paused");
  await game.choose("Export");
  await game.screen("export");
  await game.choose("Print more like this");
  await game.screen("print");
  // The preview has tens of thousands of pixels.
  await game.page.waitForFunction(() => answers.some((answer) => answer > 100_000));

  const font = new URL("../../../assets/fonts/NotoSans-Regular.ttf", import.meta.url);
  await game.drop("mine.ttf", [...(await readFile(font))]);
  for (const row of ["Difficulty", "Growing harder", "Style", "Paper", "Gutter", "Title page", "Page numbers", "QR codes"]) {
    await game.choose(row);
    await game.frames(3);
  }
  const site = await game.page.evaluate(() => location.origin + location.pathname);
  const flags = "--count 4 --difficulty easy --harder --style black --paper letter --gutter 3mm --title-page --page-numbers --keys-per-page 4";
  const book = await save(game);
  assert.equal(book.name, "mazes.pdf");
  assert.ok(book.bytes.equals(clewBytes("worksheet", "prim-12x10-5-hex", ...flags.split(" "), "--site", site, "--font", font.pathname, "-o", "-")));
  const shares = await game.page.evaluate(() => answers.filter((answer) => answer <= 1));
  assert.deepEqual(shares, [1, 2, 3, 4, 5, 6, 7, 8].map((page) => page / 8));

  await game.choose("Format");
  const batch = await save(game);
  assert.deepEqual([batch.name, batch.bytes.toString("latin1", 0, 2)], ["mazes.zip", "PK"]);
  for (const name of ["maze-001.svg", "key-004.svg", "mazes.csv"]) assert.ok(batch.bytes.includes(name), name);
});
