#!/usr/bin/env node
// Serves a built folder on this machine only: node web/serve.js [--dir dist] [--port 8080] [--path /games/windlass/]

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
};

/**
 * @param {{ dir: string, port: number, path: string }} options
 * @returns {Promise<{ server: import("node:http").Server, url: string }>}
 */
export function serve({ dir, port, path }) {
  const [root, base] = [resolve(dir), posix.join("/", path, "/")];
  const server = createServer(async (request, response) => {
    try {
      const asked = decodeURIComponent((request.url ?? "").split("?")[0]);
      if (asked !== base && (asked === "/" || `${asked}/` === base)) {
        response.writeHead(302, { location: encodeURI(base) }).end();
        return;
      }
      const file = join(root, asked.slice(base.length) || "index.html");
      if (!asked.startsWith(base) || !file.startsWith(root + sep)) throw new Error("outside the folder");
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((listening, failed) => {
    server.on("error", failed).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      listening({ server, url: `http://127.0.0.1:${address.port}${base}` });
    });
  });
}

async function main() {
  const { values } = parseArgs({
    options: {
      dir: { type: "string", default: DIST },
      port: { type: "string", default: "8080" },
      path: { type: "string", default: "/" },
    },
  });
  if (!existsSync(join(values.dir, "index.html"))) {
    throw new Error(`${values.dir} holds no game; run scripts/build-web.sh first`);
  }
  const { url } = await serve({ ...values, port: Number(values.port) });
  console.log(`Windlass is at ${url} (Ctrl-C stops it)`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  main().catch((/** @type {Error} */ error) => {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  });
}
