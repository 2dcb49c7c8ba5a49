// localStorage, which can be missing, blocked or full. Each call throws a sentence that says which.

import { words } from "./words.js";

function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error.name === "QuotaExceededError" ? words.storageFull : words.noStorage;
  }
}

export const storage = {
  load: (key) => attempt((store) => store.getItem(key)),
  store: (key, value) => attempt((store) => store.setItem(key, value)),
  remove: (key) => attempt((store) => store.removeItem(key)),
};
