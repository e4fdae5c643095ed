#!/usr/bin/env node
// The `tumbleweed-web` command: serves the built page on loopback.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const usage =
  "usage: tumbleweed-web [--port N]\nServes the page on 127.0.0.1, port 5173 unless told; 0 takes any free port.";

/** @param {unknown} error */
function fail(error) {
  console.error(`tumbleweed-web: ${error instanceof Error ? error.message : error}\n${usage}`);
  process.exit(1);
}

try {
  const { values } = parseArgs({
    options: { port: { type: "string", default: "5173" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(usage);
  } else {
    const server = createServer(
      sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, gzip: true, brotli: true }),
    );
    server.on("error", fail).listen(Number(values.port), "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      console.log(`Tumbleweed is at http://127.0.0.1:${port}/`);
    });
  }
} catch (error) {
  fail(error);
}
