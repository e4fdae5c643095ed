// Checks what a caller passes before the core sees it. WebAssembly would wrap a bad number in
// silence, and an exception that is thrown through it, as by a getter, damages the whole module.

import type { Options, Strategy } from "../wasm/core.js";

const LARGEST_INDEX = 2 ** 32 - 1;

/** How to read a text, which case of it to take, and how to search that. */
export interface LoadOptions extends Options, Strategy {
  case?: number;
}

const OPTIONS: Record<keyof LoadOptions, true> = {
  algorithm: true,
  heuristic: true,
  weight: true,
  order: true,
  goalTest: true,
  ties: true,
  case: true,
  rules: true,
  format: true,
  piece: true,
  garden: true,
  legend: true,
  from: true,
  to: true,
};

/** How the core's bindings begin when an option's value does not fit. What follows says what would. */
const MISFIT = /^Failed to deserialize JsValue into type `[^`]*`: (Error: )?/;

/** A value as it would be typed, so that `7n` and `"7"` do not look like `7`. */
function written(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  const plainly = (_: string, it: unknown) => (typeof it === "bigint" ? String(it) : it);
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value, plainly) : String(value);
}

export function refuse(
  name: string,
  expected: string,
  value: unknown,
  kind = typeof value === "number" ? RangeError : TypeError,
): never {
  throw new kind(`expected ${name} to be ${expected}, but got ${written(value)}`);
}

export function whole(name: string, value: number, most = LARGEST_INDEX): number {
  const isWhole = (Number.isInteger(value) || value === Number.POSITIVE_INFINITY) && value >= 0 && value <= most;
  const range = most === Number.POSITIVE_INFINITY ? "from 0, or Infinity" : `from 0 to ${most}`;
  return isWhole ? value : refuse(name, `a whole number ${range}`, value);
}

/** A number is taken only while it is exact. */
export function wholeBigint(name: string, value: bigint | number, most: bigint): bigint {
  const expected = `a whole number from 0 to ${most}`;
  if (typeof value === "number" && Number.isInteger(value) && value > Number.MAX_SAFE_INTEGER)
    refuse(name, "a bigint, since a number past 2^53 may have been rounded", value);
  if (typeof value !== "bigint" && !Number.isInteger(value)) refuse(name, expected, value);
  return value >= 0 && value <= most ? BigInt(value) : refuse(name, expected, value, RangeError);
}

export function amount(name: string, value: number): number {
  return typeof value === "number" && value >= 0 ? value : refuse(name, "a number from 0, or Infinity", value);
}

export function oneOf<T extends string>(name: string, value: T, allowed: readonly T[]): T {
  return allowed.includes(value) ? value : refuse(name, allowed.map((it) => `"${it}"`).join(" or "), value);
}

export function string(name: string, value: string): string {
  if (typeof value !== "string") throw new TypeError(`expected ${name} as a string`);
  return value;
}

const NAMED = ["format", "piece", "garden", "algorithm", "heuristic", "order", "goalTest", "ties"];

/** A plain copy, with no getters, nothing that is `undefined`, and only these names. */
export function plain<Given extends object>(given: Given, names: readonly string[]): Given {
  if (typeof given !== "object" || Array.isArray(given)) refuse("the options", "an object", given);
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of entries) {
    oneOf("an option's name", name, names);
    const isCell =
      Array.isArray(value) && value.length === 2 && value.every((it) => typeof it === "number" && it === (it | 0));
    if ((name === "from" || name === "to") && !isCell) refuse(name, "[row, column] in whole numbers", value);
    if (name === "case") whole(name, value);
    if (NAMED.includes(name)) string(name, value);
    if (name === "weight" && !(amount(name, value) <= 1000)) refuse(name, "a number from 0 to 1000", value);
    if (name === "legend" && typeof value !== "object") refuse(name, "an object", value);
  }
  const unmapped = (_: string, value: unknown) => (value instanceof Map ? Object.fromEntries(value) : value);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries), unmapped));
}

export function plainOptions(given: LoadOptions): LoadOptions {
  return plain(given, Object.keys(OPTIONS));
}

/** Only the core knows the names that an option allows, so its refusal is reworded. Any other error is left as it is. */
export function rewording<T>(use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof Error && MISFIT.test(error.message))) throw error;
    throw new TypeError(
      `bad option: ${error.message.replace(MISFIT, "").replace(/^unknown variant/, "unknown choice")}`,
    );
  }
}
