// A static file server on this machine alone. As a command: node serve.mjs FOLDER PORT

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** Answers with the file at `path` in `folder`. */
export async function sendFile(folder, path, response) {
  try {
    // From the root, `..` leads nowhere.
    const file = join(folder, normalize(`/${decodeURIComponent(path)}`), /(^|\/)$/.test(path) ? "index.html" : "");
    const body = await readFile(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port] = process.argv.slice(2);
  const server = createServer((request, response) => sendFile(folder, request.url.split("?")[0], response));
  server.on("error", (error) => {
    console.error(`Can't serve on port ${port} (${error.code}). Name another: scripts/web serve PORT`);
    process.exit(2);
  });
  server.listen(Number(port), "127.0.0.1", () => {
    console.log(`Clew is at http://localhost:${server.address().port}/ until you press Ctrl+C.`);
  });
}
