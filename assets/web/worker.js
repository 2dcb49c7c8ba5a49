// The service worker. It keeps one whole release, for when the network is away.

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");
// The scope is in the name, as one host may serve several copies of the site.
const FAMILY = `clew ${registration.scope} `;
const CACHE = FAMILY + RELEASE;
/** How long a poor connection may hold up a game that is already here. */
const PATIENCE_MS = 3000;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const path = url.split(/[?#]/)[0];
  if (method !== "GET" || !path.startsWith(registration.scope)) return;
  const file = path.slice(registration.scope.length);
  if (file === "" || file === "index.html") event.respondWith(newestPage(url));
  else if (FILES.includes(file) || file.startsWith(`${RELEASE}/`)) event.respondWith(keptFile(file));
});

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // In the middle of a deployment the two can differ. The next visit tries again.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (file) => (await cache.match(file)) ?? cache.add(new Request(file, { cache: "no-cache" }))),
  );
  await cache.put("./", page);
  await skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

/** The page names its release's folder, so asking the network for it first finds a new one at once. */
async function newestPage(url) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((page) => (page.status < 400 ? page : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

async function keptFile(file) {
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(file);
}
