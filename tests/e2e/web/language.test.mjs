// Chinese: where the choice comes from, and its typefaces, which are fetched only when needed.

import assert from "node:assert/strict";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { eventually } from "./support/game.mjs";

const typefaces = (site) => site.requests.filter((path) => path.endsWith(".ttf")).map((path) => path.split("/").at(-1));
const pageLanguage = (game) => game.page.evaluate(() => document.documentElement.lang);
const isKept = (game, file) =>
  eventually(`${file} was kept`, () =>
    game.page.evaluate(async (file) => {
      const kept = await (await caches.open((await caches.keys())[0] ?? "")).keys();
      return navigator.serviceWorker.controller?.state === "activated" && kept.some(({ url }) => url.endsWith(file));
    }, file),
  );

browserTest("the typefaces come with the setting, and then work offline", DESKTOP, async ({ open, site, context }) => {
  await holdStill(context);
  const game = await open();
  await game.screen("title");
  await game.choose("Settings");
  await game.screen("settings");
  await isKept(game, "jobs.wasm");
  assert.deepEqual(typefaces(site), []);

  await game.choose("Language");
  await game.frames(3);
  await game.press("Enter");
  await game.next("focus", { label: "语言" });
  assert.equal(await pageLanguage(game), "zh-Hans");
  await isKept(game, "chinese-bold.ttf");
  assert.deepEqual(typefaces(site), ["chinese.ttf", "chinese-bold.ttf"]);

  site.stop();
  await game.visit();
  assert.equal((await game.next("focus")).label, "开始");
  await game.drop("空.txt", "");
  await game.notice(/^无法打开 空.txt。文件是空的，没有迷宫。$/);
  // The service worker asked the network for the page first.
  game.takeProblems();
});

browserTest("the browser's language is followed, and a link overrules it", { ...DESKTOP, locale: "zh-CN" }, async ({ open }) => {
  const game = await open("maze=none");
  await game.notice(/^链接没有指向任何迷宫：/);
  assert.equal(await game.page.locator("#overlay a").textContent(), "许可证");
  await game.visit("lang=en");
  assert.equal((await game.next("focus")).label, "Play");
  assert.equal(await pageLanguage(game), "en");
});

browserTest("without its typeface the game stays in English, and says why", DESKTOP, async ({ open, context }) => {
  await context.route("**/chinese.ttf", (route) => route.fulfill({ status: 503 }));
  const game = await open("lang=zh");
  await game.notice(/^The Chinese typeface could not be fetched/);
  await game.page.getByRole("button", { name: "Journey" }).waitFor({ state: "attached" });
  assert.ok(game.takeProblems().every((problem) => /chinese.ttf|503/.test(problem)));
});
