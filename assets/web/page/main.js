// Loads the game and gives it `window.clewHost`, as src/game/platform/web/page.rs describes.

import { address } from "./address.js";
import { canvas, fitCanvas, largestTexture, screen } from "./canvas.js";
import { clipboard } from "./clipboard.js";
import { embedding } from "./embedding.js";
import { files } from "./files.js";
import { keyboard, routeInput } from "./input.js";
import { language, prepareLanguage } from "./language.js";
import { keepForOffline } from "./offline.js";
import * as overlay from "./overlay.js";
import { reader } from "./reader.js";
import { silence, sound } from "./sound.js";
import { storage } from "./storage.js";
import { vibrate } from "./vibration.js";
import { words } from "./words.js";
// Last, as it takes hold of `AudioContext`, which sound.js must have replaced by then.
import start from "./game.js";

const GAME = new URL("game.wasm", import.meta.url);

function stop(headline, cause) {
  silence();
  overlay.fail(headline, cause);
}

/** Compiles the game as it arrives. The headers can't give the progress, as hosts compress it. */
async function download() {
  const response = await fetch(GAME);
  if (!response.ok) throw new Error(words.refused(response.status));
  const copy = response.clone();
  const counter = new TransformStream({
    transform(chunk, next) {
      overlay.advance(chunk.length);
      next.enqueue(chunk);
    },
  });
  // Not every host knows this type, and the compiler insists on it.
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
  return { module, copy };
}

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

function watchForCrashes() {
  const folder = new URL(".", import.meta.url).href;
  const report = (error) => {
    // An extension's errors reach the page too.
    if (error instanceof WebAssembly.RuntimeError || error?.stack?.includes(folder)) stop(words.crashed, error);
  };
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  // winit runs most frames as these tasks and drops their errors, such as running out of memory.
  if (window.scheduler) {
    const postTask = scheduler.postTask.bind(scheduler);
    scheduler.postTask = (...task) => postTask(...task).catch((error) => error.name === "AbortError" || report(error));
  }
  canvas.addEventListener("webglcontextlost", () => stop(words.graphicsLost));
}

async function main() {
  const languageIsReady = prepareLanguage();
  if (!globalThis.WebAssembly) return stop(words.noWebAssembly);
  const limit = largestTexture();
  if (!limit) return stop(words.noWebGl);

  overlay.advance(0);
  let game;
  try {
    game = await download();
  } catch (error) {
    const unsupported = error instanceof WebAssembly.CompileError && overlay.isComplete();
    return stop(unsupported ? words.cannotCompile : words.downloadFailed, error);
  }

  window.clewHost = {
    ...address,
    ...clipboard,
    ...embedding,
    ...files,
    ...keyboard,
    ...language,
    ...reader,
    ...screen,
    ...sound,
    ...storage,
    log: (line) => console.log(line),
    today,
    vibrate,
    random: Math.random,
    ready: overlay.hide,
    crashed: (message) => stop(words.crashed, message),
  };
  fitCanvas(limit);
  routeInput();
  watchForCrashes();
  keepForOffline(GAME, game.copy);
  await languageIsReady;
  await start({ module_or_path: game.module }).catch((error) => stop(words.crashed, error));
}

main();
