// The game in Firefox, in WebKit and under Wayland. No driver stands in between, so a browser
// grants the clipboard and the file picker only as it would to a player.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { sendFile } from "../../../scripts/lib/web/serve.mjs";
import { eventually } from "../web/support/game.mjs";
import { clewBytes, direction, route } from "../web/support/native.mjs";
import { DIST } from "../web/support/site.mjs";
import { Desktop } from "./desktop.mjs";

const CODE = "prim-7x5-1";
const CELLS = route(CODE);
const ROUTE = CELLS.slice(1).map((cell, index) => direction(CELLS[index], cell));

/** Sends the trace and any error to the server, in order. */
const REPORTER = `<script>
  let sent = Promise.resolve();
  const send = (body) => (sent = sent.then(() => fetch("/trace", { method: "POST", body })).catch(() => {}));
  console.log = (line) => String(line).startsWith('{"event"') && send(line);
  console.error = (error) => send(JSON.stringify({ event: "error", text: String(error) }));
  addEventListener("error", (event) => console.error(event.message));
  addEventListener("unhandledrejection", (event) => console.error(event.reason));
</script>`;

const FIREFOX_PREFERENCES = {
  // Without a GPU it would refuse.
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  // The player's yes to keeping the saved data.
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": true,
};

const BROWSERS = {
  Firefox(desktop, url) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(desktop.home, "user.js"), lines.join("\n"));
    desktop.launch("firefox-esr", ["--profile", desktop.home, "--no-remote", "--kiosk", url]);
  },

  WebKit(desktop, url) {
    const folders = readdirSync("/usr/lib").flatMap((system) => ["4.1", "4.0"].map((api) => `/usr/lib/${system}/webkit2gtk-${api}`));
    const browser = folders.map((folder) => join(folder, "MiniBrowser")).find(existsSync);
    desktop.launch("dbus-run-session", [browser, "--geometry=980x700", url]);
  },
};

async function serve(desktop) {
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    if (path === "/trace") {
      desktop.lines.push(JSON.parse(await text(request)));
      response.end();
    } else if (path === "/") {
      const page = readFileSync(join(DIST, "index.html"), "utf8").replace("</head>", `${REPORTER}</head>`);
      response.writeHead(200, { "Content-Type": "text/html" }).end(page);
    } else sendFile(DIST, path, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(`${name} reloads and continues, wins, copies a link and opens a file`, async (context) => {
    const desktop = await Desktop.start();
    const server = await serve(desktop);
    context.after(() => desktop.stop().finally(() => server.close().closeAllConnections()));
    const site = `http://127.0.0.1:${server.address().port}/`;
    const takeKeys = async () => {
      await desktop.line("round", (round) => round.code === CODE);
      await sleep(2000);
    };

    open(desktop, `${site}?maze=${CODE}&trace=1`);
    await takeKeys();
    await desktop.walk(ROUTE.slice(0, 4));
    await sleep(2000);
    assert.deepEqual(desktop.all("error"), []);
    desktop.lines = [];
    desktop.press("F5");
    await takeKeys();
    await desktop.walk(ROUTE.slice(4));
    assert.equal((await desktop.line("ended", (end) => end.outcome === "won")).steps, ROUTE.length);

    await desktop.screen("results");
    await desktop.choose("Share");
    await desktop.line("notice", (notice) => /copied/i.test(notice.text));
    assert.equal(desktop.run("xclip", "-out", "-selection", "clipboard"), `${site}?maze=${CODE}`);

    const file = join(desktop.home, "maze.txt");
    writeFileSync(file, clewBytes("generate", "wilson-6x4-2"));
    desktop.press("Escape");
    await desktop.screen("title");
    await desktop.choose("Mazes");
    await desktop.screen("mazes");
    const page = desktop.run("xdotool", "getactivewindow");
    await desktop.choose("Open file");
    await eventually("the file picker opened", () => desktop.run("xdotool", "getactivewindow") !== page);
    await sleep(3000);
    desktop.run("xdotool", "type", "--delay", "80", file);
    await sleep(1500);
    desktop.press("Return");
    await desktop.line("notice", (notice) => notice.text.startsWith("Opened maze.txt"));
    await desktop.line("round", (round) => round.code === null);
    assert.deepEqual(desktop.all("error"), []);
  });
}

test("Wayland wins a maze", async (context) => {
  const desktop = await Desktop.start();
  context.after(() => desktop.stop());
  // Not with --use-pixman: in Weston 10 that renderer crashes when the window shrinks to fit the screen.
  desktop.launch("weston", ["--backend=x11-backend.so", "--socket=wayland", "--width=960", "--height=700"]);
  await eventually("the compositor started", () => existsSync(join(desktop.home, "wayland")));
  const game = desktop.launch(process.env.CLEW_NATIVE, ["--trace", "play", CODE], { DISPLAY: undefined, WAYLAND_DISPLAY: "wayland" });
  createInterface(game.stdout).on("line", (line) => desktop.lines.push(JSON.parse(line)));
  await desktop.line("round");
  await sleep(3000);
  await desktop.walk(ROUTE);
  await desktop.line("ended", (end) => end.outcome === "won");
});
