// The entry of `tumbleweed-bfs/element` and of dist/element.js. docs/element.md is its manual.

import "./element/define.js";

// A search can be shown only by the core that made it, so the one file brings the API too.
export * from "./api.js";
export { TumbleweedSearch } from "./element/search-element.js";
export type { StepDetail } from "./element/step-detail.js";
