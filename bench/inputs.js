// Inputs for the benchmarks, from one seed.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";

export const KINDS = /** @type {const} */ (["open", "holes", "snake", "rooms"]);

export class Inputs {
  #drawn = 0;

  /**
   * @param {number} seed
   * @param {string} [mapCommand] writes maps in our place, given KIND SIZE CASES SEED
   */
  constructor(seed, mapCommand) {
    this.seed = seed;
    this.mapCommand = mapCommand;
  }

  /** @param {number} length */
  #bytes(length) {
    return createHash("shake128", { outputLength: length })
      .update(`${this.seed} ${this.#drawn++}`)
      .digest();
  }

  /**
   * A judge-format file with a border of holes, the start in one corner and the goal in the other.
   * @param {(typeof KINDS)[number]} kind
   * @param {number} side
   */
  maps(kind, side, cases = 1) {
    if (this.mapCommand && side <= 500) {
      return execSync(`${this.mapCommand} ${kind} ${side} ${cases} ${this.seed}`, { maxBuffer: 1 << 30 }).toString();
    }
    return `${Array.from({ length: cases }, () => `${side} ${side}\n${this.#map(kind, side)}`).join("")}0 0\n`;
  }

  /**
   * @param {(typeof KINDS)[number]} kind
   * @param {number} side
   */
  #map(kind, side) {
    const noise = this.#bytes(side * side);
    /** @type {(along: number, wall: number) => boolean} */
    const isDoor = (along, wall) => ((along % 16) - 1 - ((noise[wall * side + (along & ~15)] ?? 0) % 13)) >>> 0 < 2;
    /** @type {(row: number, col: number) => string} */
    const tile = {
      open: () => ".",
      holes: (row = 0, col = 0) =>
        "#E."[[31, 56, 256].findIndex((most) => (noise[row * side + col] ?? 0) < most)] ?? "",
      snake: (row = 0, col = 0) => (row % 4 !== 1 || row < 5 || (row % 8 === 1 ? col : side - 1 - col) < 5 ? "." : "#"),
      rooms: (row = 0, col = 0) => ((row % 16 || isDoor(col, row)) && (col % 16 || isDoor(row, col)) ? "." : "#"),
    }[kind];
    const text = Buffer.alloc(side * (side + 1), "\n");
    for (let row = 0; row < side; row++) {
      for (let col = 0; col < side; col++) {
        const [near, far] = [Math.max(2 * row, col), Math.max(2 * (side - 1 - row), side - 1 - col)];
        const isBorder = Math.min(row, col) === 0 || Math.max(row, col) === side - 1;
        text[row * (side + 1) + col] = (isBorder ? "#" : Math.min(near, far) < 9 ? "." : tile(row, col)).charCodeAt(0);
      }
    }
    text.write("X", 2 * (side + 1) + 2);
    text.write("O", (side - 3) * (side + 1) + side - 3);
    return text.toString();
  }

  /** @param {number} count contest-garden queries, with coordinates up to 10^18 */
  queries(count) {
    const noise = this.#bytes(32 * count);
    /** @param {number} nth */
    const even = (nth) => 2n * (noise.readBigUInt64LE(8 * nth) % (5n * 10n ** 17n));
    const lines = Array.from({ length: count }, (_, line) => [0, 1, 2, 3].map((nth) => even(4 * line + nth)).join(" "));
    return `${count}\n${lines.join("\n")}\n`;
  }

  /**
   * A floor with toggles, whose goal cannot be reached, so that every state is searched.
   * @param {number} side
   */
  level(side, toggles = 4) {
    const floor = `${".".repeat(side)}###\n`;
    const cols = [...this.#bytes(toggles)].map((byte) => 1 + (byte % side));
    const rules = cols.map((col, nth) => `soft ${3 * nth + 2},${col} toggles ${nth + 2},${side + 1}`);
    return `X${floor.slice(1, -2)}O\n${floor.repeat(side - 1)}${rules.join("\n")}`;
  }
}
