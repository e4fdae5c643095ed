// Checks what a caller passes before the core sees it. WebAssembly would wrap a bad number in
// silence, and an exception that is thrown through it, as by a getter, damages the whole module.

import type { Options } from "../wasm/core.js";

const LARGEST_INDEX = 2 ** 32 - 1;

const OPTIONS: Record<keyof Options | "case", true> = {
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
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
}

function refuse(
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

/** A plain copy, with no getters and nothing that is `undefined`. */
export function plainOptions(given: Options & { case?: number }): Options & { case?: number } {
  if (typeof given !== "object" || Array.isArray(given)) refuse("the options", "an object", given);
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of entries) {
    oneOf("an option's name", name, Object.keys(OPTIONS));
    const isCell =
      Array.isArray(value) && value.length === 2 && value.every((it) => typeof it === "number" && it === (it | 0));
    if ((name === "from" || name === "to") && !isCell) refuse(name, "[row, column] in whole numbers", value);
    if (name === "case") whole(name, value);
    if (name === "format" || name === "piece" || name === "garden") string(name, value);
    if (name === "legend" && typeof value !== "object") refuse(name, "an object", value);
  }
  const plain = (_: string, value: unknown) => (value instanceof Map ? Object.fromEntries(value) : value);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries), plain));
}

/** Only the core knows the names that an option allows, so its refusal is reworded. Any other error is left as it is. */
export function asOptionError(error: unknown): unknown {
  if (!(error instanceof Error && MISFIT.test(error.message))) return error;
  const reason = error.message.replace(MISFIT, "").replace(/^unknown variant/, "unknown choice");
  return new TypeError(`bad option: ${reason}`);
}
