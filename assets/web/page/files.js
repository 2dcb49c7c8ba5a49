// Files: a picker and drops in, downloads out. Nothing leaves the device.

/** The file that was last chosen, and what came of reading it. */
let chosen;

function choose(file) {
  if (file) chosen = { file };
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  choose(event.dataTransfer.files[0]);
});

// Kept, as a picker whose input is collected never answers.
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.onchange = () => choose(picker.files[0]);

export const files = {
  pickFile() {
    picker.value = "";
    picker.click();
  },

  fileName(mostBytes) {
    const current = chosen;
    if (!current) return undefined;
    if (current.file.size > mostBytes) return current.file.name;
    current.reading ??= current.file.arrayBuffer().then(
      (buffer) => (current.bytes = new Uint8Array(buffer)),
      (error) => (current.failure = error.message),
    );
    return current.bytes || current.failure ? current.file.name : undefined;
  },

  takeFile() {
    const { bytes, failure } = chosen;
    chosen = undefined;
    if (!bytes) throw failure ?? null;
    return bytes;
  },

  download(name, type, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
