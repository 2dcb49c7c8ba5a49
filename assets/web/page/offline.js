// Hands the site to the service worker, assets/web/worker.js.

const SITE = new URL("..", import.meta.url);
const RELEASE = new URL(import.meta.url).pathname.split("/").at(-2);

/** Puts a file in the worker's cache from here, so that it is not downloaded a second time. */
export async function keepFile(url, response) {
  try {
    const cache = await caches.open(`clew ${SITE} ${RELEASE}`);
    if (await cache.match(url)) response.body.cancel();
    else await cache.put(url, response);
    return true;
  } catch (error) {
    return giveUp(error);
  }
}

export async function keepForOffline(url, response) {
  if (!(await keepFile(url, response))) return;
  try {
    const registration = await navigator.serviceWorker.register(new URL("worker.js", SITE));
    // Left alone, a browser looks for a new worker only when the page is idle. Offline this fails.
    registration.update().catch(() => {});
  } catch (error) {
    giveUp(error);
  }
}

/** Plain HTTP, a private window or a full disk. The game plays all the same. */
function giveUp(error) {
  console.info(`Clew will not work offline here: ${error.message}`);
  return false;
}
