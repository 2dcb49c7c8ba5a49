// The clipboard. Its answers come later, and the game collects each one once.

import { inGesture, inLastPress } from "./gesture.js";
import { words } from "./words.js";

let copied;
let pasted;
/** The text of the last Ctrl+V, which needs no permission, for as long as it is current. */
let offered;

addEventListener(
  "keydown",
  (event) => {
    // Under a Cyrillic layout no key types a V.
    const isV = event.key.toLowerCase() === "v" || event.code === "KeyV";
    if (!(event.ctrlKey || event.metaKey) || !isV) return;
    // The game may ask before the paste event comes. If that comes at all, it is in this task.
    offered = new Promise((resolve) => {
      document.onpaste = (paste) => resolve(paste.clipboardData.getData("text/plain"));
      setTimeout(resolve);
    });
  },
  { capture: true },
);
addEventListener("blur", () => (offered = undefined));

/** The old way, which also works on a page that is not served over HTTPS. */
function copyByCommand(text) {
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  const worked = document.execCommand("copy");
  document.oncopy = null;
  return worked;
}

async function write(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

async function read() {
  try {
    return await navigator.clipboard.readText();
  } catch (error) {
    // A browser that has this permission has asked for it. The others want a gesture each time.
    const permission = await navigator.permissions?.query({ name: "clipboard-read" }).catch(() => {});
    if (error.name !== "NotAllowedError" || permission) throw error;
    return (await inGesture(words.paste, () => navigator.clipboard.readText())) ?? "";
  }
}

export const clipboard = {
  async copy(text) {
    offered = undefined;
    const again = () => copyByCommand(text) || write(text);
    copied = (await write(text)) || (await inLastPress(again)) || Boolean(await inGesture(words.copy, again));
  },

  takeCopied() {
    const answer = copied;
    copied = undefined;
    return answer;
  },

  async paste() {
    const offer = offered;
    offered = undefined;
    try {
      pasted = (await offer) ?? (await read());
    } catch {
      pasted = "";
    }
  },

  takePasted() {
    const answer = pasted;
    pasted = undefined;
    return answer;
  },
};
