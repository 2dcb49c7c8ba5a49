// The game in another site's frame: what it tells that page, and whose address it shares.

export const isFramed = window.parent !== window;

/** An http or https address, or undefined. */
function webAddress(text) {
  try {
    const url = new URL(text);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Only a host may name it in the query. Otherwise anyone's link could make Share lead elsewhere. */
const host =
  webAddress(isFramed && new URLSearchParams(location.search).get("share")) ??
  webAddress(isFramed && document.querySelector('meta[property="og:url"]')?.content);

export const embedding = {
  link(query) {
    const link = new URL(host ?? new URL(location.pathname, location.href));
    for (const [name, value] of new URLSearchParams(query)) link.searchParams.set(name, value);
    return link.href;
  },

  tellHost(json) {
    // It holds nothing private, and a frame can't know its host's origin.
    if (isFramed) parent.postMessage({ source: "clew", ...JSON.parse(json) }, "*");
  },
};
