import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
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

/** For servers that send a file's `.br` or `.gz` in its place, as ours does. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "dist" }, bundle) {
    for (const name of Object.keys(bundle).filter((it) => it.startsWith("assets/"))) {
      const bytes = readFileSync(join(dir, name));
      writeFileSync(
        join(dir, `${name}.br`),
        brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
      );
      writeFileSync(join(dir, `${name}.gz`), gzipSync(bytes, { level: 9 }));
    }
  },
};

/** Puts the CSS in the script, for the element's shadow root, and leaves no file of it. */
const inlineStyles: Plugin = {
  name: "inline-styles",
  enforce: "post",
  generateBundle(_, bundle) {
    let styles = "";
    for (const [name, file] of Object.entries(bundle)) {
      if (file.type !== "asset" || !name.endsWith(".css")) continue;
      styles += file.source;
      delete bundle[name];
    }
    for (const file of Object.values(bundle))
      if (file.type === "chunk") file.code = file.code.replace("BUNDLED_STYLES", () => JSON.stringify(styles));
  },
};

/** An inlined core that is streamed from its `data:` address has those megabytes in each frame of an error's stack. */
const coreFromBytes: Plugin = {
  name: "core-from-bytes",
  transform(code, id) {
    if (!id.endsWith("/wasm/core.js")) return null;
    const streamed = "fetch(module_or_path)";
    if (!code.includes(streamed)) this.error(`wasm-bindgen no longer writes ${streamed}`);
    return code.replace(streamed, `${streamed}.then((response) => response.arrayBuffer())`);
  },
};

/** A library build leaves this for its user to define, and a plain page cannot. */
const define = { "process.env.NODE_ENV": '"production"' };

const configByMode: Record<string, UserConfig> = {
  // Compressing is most of this build's time, which is no cause for a warning.
  site: { plugins: [preloadCore, precompress], build: { rolldownOptions: { checks: { bundlerTimings: false } } } },
  "single-file": { plugins: [viteSingleFile(), renamePage, coreFromBytes], build: { emptyOutDir: false } },
  // One file with everything in it, to copy beside a page.
  element: {
    plugins: [inlineStyles, coreFromBytes],
    define,
    build: {
      emptyOutDir: false,
      lib: { entry: "www/element.ts", formats: ["es"], fileName: "element" },
      rolldownOptions: { output: { codeSplitting: false, minify: true } },
    },
  },
  // The wasm is inlined in a chunk that both entries share, so they work in Node and under any bundler with no set-up.
  library: {
    plugins: [inlineStyles, coreFromBytes],
    define,
    build: { outDir: "lib", lib: { entry: { api: "www/api.ts", element: "www/element.ts" }, formats: ["es"] } },
  },
};

export default defineConfig(({ mode }) => ({ base: "./", ...configByMode[mode] }));
