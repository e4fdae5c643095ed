// A grid that a program holds as arrays.

import { refuse } from "./arguments.js";

/** Rows of cells. A row may be a string, with a letter for each cell. */
export type Grid = readonly (string | ArrayLike<string | number | boolean>)[];

const KINDS = ["string", "number", "boolean"];

function rowsOf(grid: Grid): (string | unknown[])[] {
  if (!Array.isArray(grid)) refuse("the puzzle", "a string or an array of rows", grid, TypeError);
  const width = grid[0]?.length;
  return Array.from(grid, (row, index) => {
    if (typeof row === "string") return row;
    const cells = Array.isArray(row) || ArrayBuffer.isView(row) ? Array.from(row as ArrayLike<unknown>) : undefined;
    if (!cells?.every((it) => KINDS.includes(typeof it)))
      refuse(`row ${index + 1}`, "a string, or an array of strings, numbers or booleans", row, TypeError);
    // In a text a short row has lost its last spaces, but here it can only be a mistake.
    if (cells.length !== width)
      refuse(`the length of row ${index + 1}`, `${width}, as the first row's is`, cells.length);
    return cells;
  });
}

/** The reader takes JSON. With a row to a line, an error's line is its row. */
export function textOf(puzzle: string | Grid): string {
  if (typeof puzzle === "string") return puzzle;
  const rows = rowsOf(puzzle).map((row) => JSON.stringify(row));
  return `[${rows.join(",\n")}]`;
}

export function symbolsOf(grid: string | Grid): string[][] {
  const rows = typeof grid === "string" ? grid.replace(/^\s*\n|\n\s*$/g, "").split(/\r?\n/) : rowsOf(grid);
  return rows.map((row) => Array.from(row, String));
}
