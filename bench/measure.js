// Timing, and printing results as Markdown tables.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {number[]} values */
export const geometricMean = (values) => Math.exp(values.reduce((sum, it) => sum + Math.log(it), 0) / values.length);

/**
 * The median milliseconds of each task. They take turns, so that a busy moment costs them all alike.
 * @param {(() => unknown)[]} tasks
 */
export function race(tasks, rounds = 7) {
  const times = tasks.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, nth) => {
      const started = performance.now();
      task();
      times[nth]?.push(performance.now() - started);
    });
  }
  return times.map(median);
}

/** @param {number | undefined} value */
export const figure = (value = Number.NaN) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * @param {string} title
 * @param {string[]} columns
 * @returns {(...cells: (string | number | undefined)[]) => void} prints one row
 */
export function table(title, columns) {
  /** @param {(string | number | undefined)[]} cells */
  const row = (...cells) =>
    console.log(`| ${cells.map((it) => (typeof it === "string" ? it : figure(it))).join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}
