// Hands the site to the service worker, assets/web/worker.js.

/** The game is put in the worker's cache from here, so that it is not downloaded a second time. */
export async function keepForOffline(url, response) {
  const site = new URL("..", import.meta.url);
  const release = url.pathname.split("/").at(-2);
  try {
    const cache = await caches.open(`clew ${site} ${release}`);
    if (await cache.match(url)) response.body.cancel();
    else await cache.put(url, response);
    const registration = await navigator.serviceWorker.register(new URL("worker.js", site));
    // Left alone, a browser looks for a new worker only when the page is idle. Offline this fails.
    registration.update().catch(() => {});
  } catch (error) {
    // Plain HTTP, a private window or a full disk. The game plays all the same.
    console.info(`Clew will not work offline here: ${error.message}`);
  }
}
