// Files: a picker and drops in, downloads out, and a worker for each long job. Nothing leaves the device.

import { inGesture, inLastPress } from "./gesture.js";
import { words } from "./words.js";

/** The file that was last chosen, until the game has been told its name. */
let chosen;
/** The files that the game knows of and has not read yet, by name. */
const offered = new Map();

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  chosen = event.dataTransfer.files[0];
});

// In the page, as Safari's picker answers no other.
const picker = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));
picker.onchange = () => (chosen = picker.files[0]);

function takeFile(name, limit) {
  const file = offered.get(name);
  offered.delete(name);
  if (file.size > limit) throw null;
  return file;
}

/** A new worker each time, as WebAssembly gives its memory back only when it ends. */
function runWorker(message, transfer, onProgress) {
  const worker = new Worker(new URL("job.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if (data.output) resolve(data.output);
      else reject(data.failure);
    };
    worker.onerror = worker.onmessageerror = () => reject(words.noWorker);
    worker.postMessage({ ...message, language: document.documentElement.lang }, transfer);
  }).finally(() => worker.terminate());
}

/** Unlike a click, this says so when it is refused. */
function showPicker() {
  try {
    picker.showPicker();
    return true;
  } catch {
    return false;
  }
}

export const files = {
  async pickFile() {
    picker.value = "";
    if (!showPicker() && !(await inLastPress(showPicker))) inGesture(words.chooseFile, () => picker.click());
  },

  takeFileName() {
    const file = chosen;
    chosen = undefined;
    if (file) offered.set(file.name, file);
    return file?.name;
  },

  workOnFile: async (job, name, limit) => runWorker({ job, input: takeFile(name, limit) }),
  readFile: async (name, limit) => new Uint8Array(await takeFile(name, limit).arrayBuffer()),

  /** Closing the tab would lose an export, so that asks first. */
  async workOnBytes(job, input, isExport, onProgress) {
    const warn = (event) => event.preventDefault();
    if (isExport) addEventListener("beforeunload", warn);
    return runWorker({ job, input }, [input.buffer], onProgress).finally(() => removeEventListener("beforeunload", warn));
  },

  bytesOf: (output) => output,

  download(name, type, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
