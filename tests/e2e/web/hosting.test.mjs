// The game in another site's frame, its saved data as a file, and what needs a gesture.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { eventually } from "./support/game.mjs";
import { clewBytes } from "./support/native.mjs";

const CODE = "prim-5x4-1";
const clipboardOf = (game) => game.page.evaluate(() => navigator.clipboard.readText());

async function win(game) {
  await game.press("f");
  await game.screen("results");
  await game.frames(3);
}

browserTest("in a frame it tells its host of a start and a win, and shares the host's address", DESKTOP, async ({ open, site, context }) => {
  await holdStill(context);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await open("share=https://games.example/");
  await game.screen("title");
  assert.equal(await game.page.evaluate(() => clewHost.link("maze=a")), `${site.url}?maze=a`);

  const frame = `${site.url}?maze=${CODE}&trace=1&share=${encodeURIComponent("https://games.example/play?id=7")}`;
  const body = `<script>told = []; onmessage = ({ data }) => told.push(data)</script>
    <iframe src="${frame}" width="700" height="560" allow="clipboard-write"></iframe>`;
  await context.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await game.page.goto(`${site.url}host.html`);
  const entries = await game.page.evaluate(() => history.length);
  await game.next("round");
  await game.page.frameLocator("iframe").locator("canvas").focus();
  await game.press("f");
  await game.screen("results");
  const { steps, seconds } = game.all("ended")[0];
  assert.deepEqual(await game.page.evaluate(() => told), [
    { source: "clew", event: "start", mode: "maze", code: CODE },
    { source: "clew", event: "win", mode: "maze", code: CODE, steps, seconds },
  ]);
  const link = await game.page.frames()[1].evaluate((code) => clewHost.link(`maze=${code}`), CODE);
  assert.deepEqual([link, await game.page.evaluate(() => history.length)], [`https://games.example/play?id=7&maze=${CODE}`, entries]);
});

browserTest("the daily's result has its link, and a win asks to keep the saved data", DESKTOP, async ({ open, site, context }) => {
  await holdStill(context);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.hasAsked = true)));
  const game = await open("mode=daily");
  await game.next("round");
  for (const key of ["f", ..."]]]]]]"]) await game.press(key);
  await game.screen("results");
  await game.frames(3);
  await game.choose("Copy result");
  await game.notice(/copied/i);
  assert.ok((await clipboardOf(game)).endsWith(`\n${site.url}?mode=daily`));
  assert.equal(await game.page.evaluate(() => window.hasAsked), true);
});

browserTest("what is refused outside a gesture gets a button of the page's own", DESKTOP, async ({ open, site, context }) => {
  await holdStill(context);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // As strict as Safari is said to be: only while a click is being handled.
  await context.addInitScript(() => {
    const refusal = () => new DOMException("", "NotAllowedError");
    const copy = document.execCommand.bind(document);
    document.execCommand = (name) => window.event?.type === "click" && copy(name);
    if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(refusal());
    HTMLInputElement.prototype.showPicker = () => {
      throw refusal();
    };
  });
  const game = await open(`maze=${CODE}`);
  await game.next("round");
  await win(game);
  await game.choose("Share");
  await game.page.locator("#gesture").getByText("Copy").waitFor();
  await game.press("Enter");
  await game.notice(/copied/i);
  assert.equal(await clipboardOf(game), `${site.url}?maze=${CODE}`);

  await game.press("Escape");
  await game.screen("title");
  await game.frames(3);
  await game.choose("Open file");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.page.locator("#gesture").getByText("Choose a file").click()]);
  await chooser.setFiles({ name: "maze.txt", mimeType: "text/plain", buffer: clewBytes("generate", CODE) });
  await game.next("round", { code: null });
});

browserTest("a save is exported and imported elsewhere, and full screen is not offered where there is none", DESKTOP, async ({ open, openElsewhere, context }) => {
  await context.addInitScript(() => {
    Object.defineProperty(document, "fullscreenEnabled", { value: false });
    if (location.href !== "about:blank") {
      localStorage["clew/save.json"] ??= JSON.stringify({ version: 1, settings: { reduced_motion: true }, journey: { 3: { stars: 2, millis: 900 } } });
    }
  });
  const openPage = async (game) => {
    await game.screen("title");
    await game.choose("Settings");
    await game.screen("settings");
    await game.frames(6);
    const controls = await game.page.locator("#controls").innerHTML();
    await game.choose("Saved data");
    await game.screen("saved_data");
    await game.frames(3);
    return controls.includes("Full screen");
  };
  const game = await open("");
  assert.equal(await openPage(game), false);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Export to a file")]);
  const file = await readFile(await download.path(), "utf8");
  await game.page.close();

  const other = await openElsewhere("");
  assert.equal(await openPage(other), true);
  await other.drop(download.suggestedFilename(), file);
  await other.notice(/imported/);
  await eventually("it was stored", () => other.page.evaluate(() => JSON.parse(localStorage["clew/save.json"]).journey?.[3]?.stars === 2));
});
