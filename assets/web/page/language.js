// The page's language, which follows the game's, and the Chinese typefaces.

import { keepFile } from "./offline.js";
import { languageOf, useWords, words } from "./words.js";

/** The first has the game's own words. The second is bold, and has what a player may type. */
const TYPEFACES = ["later/chinese.ttf", "later/chinese-bold.ttf"];
const arrived = [];
let first;
let wasForced = false;

function savedLanguage() {
  try {
    return JSON.parse(localStorage.getItem("clew/save.json")).settings.language;
  } catch {
    return undefined;
  }
}

function show(language) {
  useWords(language);
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  document.querySelector("meta[name=description]").content = words.description;
  for (const element of document.querySelectorAll("[data-words]")) element.textContent = words[element.dataset.words];
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = words[element.dataset.label];
}

async function fetchTypeface(name) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(words.refused(response.status));
  keepFile(url, response.clone());
  arrived.push(new Uint8Array(await response.arrayBuffer()));
}

function fetchTypefaces() {
  // The game does without the second.
  first ??= fetchTypeface(TYPEFACES[0]).then(
    () => void fetchTypeface(TYPEFACES[1]).catch(() => {}),
    () => arrived.push(new Uint8Array()),
  );
  return first;
}

/** Guesses as the game will decide, and settles when the game can start in that language. */
export async function prepareLanguage() {
  const tags = [new URLSearchParams(location.search).get("lang"), savedLanguage(), ...navigator.languages];
  const language = tags.map(languageOf).find(Boolean) ?? "en";
  show(language);
  if (language === "zh") await fetchTypefaces();
}

export const language = {
  browserLanguages: () => navigator.languages.join(" "),

  followLanguage(wanted, shown, isForced) {
    if (wanted === "zh") fetchTypefaces();
    if (shown !== languageOf(document.documentElement.lang)) show(shown);
    if (wasForced && !isForced) {
      const url = new URL(location);
      url.searchParams.delete("lang");
      history.replaceState(history.state, "", url);
    }
    wasForced = isForced;
  },

  takeTypeface: () => arrived.shift(),
};
