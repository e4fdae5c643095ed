// Defines the element. It is a module of its own, so that this need not wait for the core to load.

import { TumbleweedSearch } from "./search-element.js";

// A server that renders pages has no elements, and a page may load this file twice.
if (globalThis.customElements && !customElements.get("tumbleweed-search")) {
  customElements.define("tumbleweed-search", TumbleweedSearch);
}
