// localStorage, which can be missing, blocked or full. Each call throws a sentence that says which.

import { words } from "./words.js";

function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error.name === "QuotaExceededError" ? words.storageFull : words.noStorage;
  }
}

let hasAsked = false;

export const storage = {
  /** Asks the browser not to clear it. Firefox puts that question to the player. */
  keepStorage() {
    if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
    hasAsked = true;
  },

  load: (key) => attempt((store) => store.getItem(key)),
  store: (key, value) => attempt((store) => store.setItem(key, value)),
  remove: (key) => attempt((store) => store.removeItem(key)),
};
