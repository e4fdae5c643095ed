import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const renamePage: Plugin = {
  name: "rename-page",
  enforce: "post",
  generateBundle(_, bundle) {
    const page = bundle["index.html"];
    if (page?.type === "asset") {
      this.emitFile({ type: "asset", fileName: "tumbleweed.html", source: page.source });
      delete bundle["index.html"];
    }
  },
};

/** Has the core download beside the script that needs it, and not after it. */
const preloadCore: Plugin = {
  name: "preload-core",
  transformIndexHtml(_, { bundle = {} }) {
    const cores = Object.keys(bundle).filter((name) => name.endsWith(".wasm"));
    return cores.map((name) => ({
      tag: "link",
      attrs: { rel: "preload", as: "fetch", href: `./${name}`, crossorigin: true },
      injectTo: "head",
    }));
  },
};

/** For servers that send a file's `.gz` in its place, as ours does. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "dist" }, bundle) {
    for (const name of Object.keys(bundle).filter((it) => it.startsWith("assets/")))
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
  },
};

const configByMode: Record<string, UserConfig> = {
  site: { plugins: [preloadCore, precompress] },
  "single-file": { plugins: [viteSingleFile(), renamePage], build: { emptyOutDir: false } },
  // The wasm is inlined, so the one file works in Node and under any bundler with no set-up.
  library: { build: { outDir: "lib", lib: { entry: "www/api.ts", formats: ["es"], fileName: "api" } } },
};

export default defineConfig(({ mode }) => ({ base: "./", ...configByMode[mode] }));
