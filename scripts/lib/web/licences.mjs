// The notices that must travel with a build: those of every crate in it, and of the typefaces.
// As a command it prints them: node licences.mjs TARGET

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const NOTICE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = `\n\n${"=".repeat(78)}\n`;
const INTRODUCTION = `Clew is under the MIT licence or the Apache License 2.0, at your choice.

It is built from the Rust standard library (MIT OR Apache-2.0) and the crates below, unchanged.
Each one's source is at the address beside it. One typeface is a subset of Noto Sans, copyright 2012
Google Inc. The notosans crate gives it under the SIL Open Font License 1.1, and its own files name
the Apache License 2.0. The other is a subset of Noto Sans SC, copyright 2014-2021 Adobe, under the
SIL Open Font License 1.1. The licences and notices that all these ship follow the list.

`;

/** The crates that are linked for `target`, which leaves out macros and build scripts. */
function linkedCrates(root, target) {
  const features = target.startsWith("wasm") ? ["--features", "worker"] : [];
  const cargo = (...args) => execFileSync("cargo", [...args, ...features, "--locked"], { cwd: root, maxBuffer: 1 << 28 }).toString();
  const tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return packages.filter(({ name, version }) => linked.has(`${name} v${version}`));
}

function notices({ source, manifest_path }) {
  const folder = dirname(manifest_path);
  // Only Clew itself has no source.
  const folders = source ? [folder] : [folder, join(folder, "assets/fonts")];
  return folders
    .flatMap((place) => readdirSync(place).filter((file) => NOTICE.test(file)).map((file) => join(place, file)))
    .flatMap((path) => (statSync(path).isFile() ? path : readdirSync(path).map((file) => join(path, file))))
    .map((path) => readFileSync(path, "utf8").trim());
}

export function licences(root, target = "wasm32-unknown-unknown") {
  const crates = linkedCrates(root, target);
  // Most crates ship the same few texts, which differ only in their spacing.
  const texts = new Map();
  for (const crate of crates) {
    for (const text of notices(crate)) {
      const key = text.replace(/\s+/g, " ");
      if (!texts.has(key)) texts.set(key, { text, owners: new Set() });
      texts.get(key).owners.add(crate.name);
    }
  }
  const list = crates
    .filter((crate) => crate.source)
    .map(({ name, version, license, repository }) => `${name} ${version}, ${license}, ${repository ?? "no address given"}`);
  const sections = [...texts.values()].map(({ text, owners }) => `${RULE}From ${[...owners].join(", ")}:\n\n${text}`);
  // The byte-order mark tells a browser the encoding, where the host doesn't.
  return `\uFEFF${INTRODUCTION}${list.join("\n")}${sections.join("")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(licences(fileURLToPath(new URL("../../..", import.meta.url)), process.argv[2]));
}
