// The built site, served from a sub-path as GitHub Pages serves it.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { sendFile } from "../../../../scripts/lib/web/serve.mjs";

export const DIST = fileURLToPath(new URL("../../../../dist", import.meta.url));
const PREFIX = "/some/sub-path/";

export class Site {
  /** What is served. A test changes it to publish another release. */
  folder = DIST;
  /** Answers for the game's wasm file, in a test that wants it to go wrong. */
  sendGame;
  requests = [];
  #server = createServer((request, response) => {
    const [path] = request.url.split("?");
    this.requests.push(path);
    if (!path.startsWith(PREFIX)) response.writeHead(404).end();
    else if (this.sendGame && path.endsWith(".wasm")) this.sendGame(response);
    else sendFile(this.folder, path.slice(PREFIX.length), response);
  });

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${site.#server.address().port}${PREFIX}`;
    return site;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
