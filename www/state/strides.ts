// How far one step of a search can go.

import type { Stride } from "../wasm/core.js";

/** From the smallest to the largest. */
export const STRIDES = ["move", "state", "layer"] as const satisfies Stride[];
