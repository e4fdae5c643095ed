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

const configByMode: Record<string, UserConfig> = {
  "single-file": { plugins: [viteSingleFile(), renamePage], build: { emptyOutDir: false } },
  // The wasm is inlined, so the one file works in Node and under any bundler with no set-up.
  library: { build: { outDir: "lib", lib: { entry: "www/api.ts", formats: ["es"], fileName: "api" } } },
};

export default defineConfig(({ mode }) => ({ base: "./", ...configByMode[mode] }));
