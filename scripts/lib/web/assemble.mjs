// Puts the site together: node assemble.mjs BINDINGS_FOLDER SITE_FOLDER
// CLEW_SITE is the address at which players find it, and CLEW_FILES that of its files, if they differ.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { licences } from "./licences.mjs";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const [bindings, site] = process.argv.slice(2);
const asset = (path) => readFileSync(join(root, "assets", path));

// These live in a folder named after the release, so that no cache can mix two releases.
const versioned = {
  ...Object.fromEntries(readdirSync(join(root, "assets/web/page")).map((name) => [name, asset(`web/page/${name}`)])),
  "game.js": readFileSync(join(bindings, "game.js")),
  "game.wasm": readFileSync(join(bindings, "game_bg.wasm")),
  // Not needed to start playing.
  "later/jobs.js": readFileSync(join(bindings, "jobs.js")),
  "later/jobs.wasm": readFileSync(join(bindings, "jobs_bg.wasm")),
  "logo.svg": asset("art/logo.svg"),
  "lamb.svg": asset("art/lamb-cloud.svg"),
};
// The page fetches these only for a player who needs them, and keeps them itself.
const onDemand = {
  "later/chinese.ttf": asset("fonts/NotoSansSC-Regular.ttf"),
  "later/chinese-bold.ttf": asset("fonts/NotoSansSC-Bold.ttf"),
};
const fixed = {
  "manifest.json": asset("web/manifest.json"),
  "icon-192.png": asset("web/icon-192.png"),
  "icon-512.png": asset("web/icon-512.png"),
  "licences.txt": licences(root),
};
// For the sites that show a link's picture. No player fetches it.
const preview = { "later/preview.png": asset("web/preview.png") };
const templates = { "index.html": asset("web/index.html"), "worker.js": asset("web/worker.js") };

/** An address from the environment, as the text of an attribute. */
function address(name) {
  const text = process.env[name];
  if (text && !(URL.canParse(text) && /^https?:/.test(text))) {
    console.error(`${name} must be an address that begins with https:// or http://, not '${text}'.`);
    process.exit(2);
  }
  return text ? new URL(text).href.replaceAll("&", "&amp;").replaceAll('"', "&quot;") : "";
}
const addresses = { site: address("CLEW_SITE"), pictures: (address("CLEW_FILES") || address("CLEW_SITE")).replace(/[^/]$/, "$&/") };

const hash = createHash("sha256");
for (const content of Object.values({ ...versioned, ...onDemand, ...fixed, ...templates, ...addresses })) hash.update(content);
const release = `release-${hash.digest("hex").slice(0, 12)}`;

const files = { ...fixed };
for (const [name, content] of Object.entries(versioned)) files[`${release}/${name}`] = content;
const values = { ...addresses, release, files: Object.keys(files).join(" "), gameBytes: versioned["game.wasm"].length };
for (const [name, content] of Object.entries(onDemand)) files[`${release}/${name}`] = content;
Object.assign(files, preview);
for (const [name, template] of Object.entries(templates)) {
  files[name] = template.toString().replace(/\{\{(\w+)\}\}/g, (_, key) => values[key]);
}

rmSync(site, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}
