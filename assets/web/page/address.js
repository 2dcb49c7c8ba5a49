// The page's address and history, which follow the game.
//
// The history has an entry for each Back that leads towards the title, numbered by `level` from the
// title's 0. They are pushed on the way in, as browsers skip entries that no gesture asked for.

import { isFramed } from "./embedding.js";

/** A link to the address that is already shown keeps the entry's state, as a reload does. */
const isOpenedAnew = performance.getEntriesByType("navigation")[0]?.type === "navigate";
const originBeforeReload = isOpenedAnew ? undefined : history.state?.origin;
/** The parameters that say where the game is. */
const LAB = ["show", "search", "estimate", "weight", "moves", "compare", "compare_estimate", "compare_weight", "step"];
const PLACE = ["mode", ...LAB, "ghost", "maze", "level", "drawing"];

let level = history.state?.level ?? 0;
/** How many times the player has gone back without the game having heard of it. */
let backs = 0;
/** Whether a `history.go` of our own is under way. */
let isTrimming = false;
let shown;

addEventListener("popstate", ({ state }) => {
  const arrived = state?.level ?? 0;
  if (!isTrimming) backs += Math.max(level - arrived, 0);
  [level, isTrimming, shown] = [arrived, false, undefined];
});

export const address = {
  query: () => location.search,
  originBeforeReload: () => originBeforeReload,

  takeBack() {
    if (backs === 0) return false;
    backs--;
    return true;
  },

  /** Called in every frame. */
  follow(mode, query, origin, pages) {
    // A frame shares its host's history, whose Back must stay the host's.
    const depth = isFramed ? 0 : pages;
    const wanted = [mode, query, origin, depth].join();
    if (wanted === shown || backs > 0 || isTrimming) return;
    const url = new URL(location.href);
    const place = { mode, ...Object.fromEntries(new URLSearchParams(query)) };
    for (const name of PLACE) {
      if (place[name]) url.searchParams.set(name, place[name]);
      else url.searchParams.delete(name);
    }
    try {
      for (; level < depth; level++) {
        // The title's entry must not keep the link that the game was opened by.
        if (level === 0) history.replaceState({ level }, "", withoutPlace(url));
        history.pushState({ level: level + 1, origin }, "", url);
      }
      history.replaceState({ level, origin }, "", url);
      shown = wanted;
    } catch {
      // Safari allows 100 changes in 10 seconds. A later frame tries again.
    }
    isTrimming = level > depth;
    if (isTrimming) history.go(depth - level);
  },
};

function withoutPlace(url) {
  const bare = new URL(url);
  for (const name of PLACE) bare.searchParams.delete(name);
  return bare;
}
