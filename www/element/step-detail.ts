// What the element tells of a step. It is in the package's types, so it names nothing of the app.

/** Where a search is: the `detail` of a `step` event. */
export interface StepDetail {
  /** How many states have been taken from the frontier. */
  taken: number;
  /** How many moves of the last of them have been tried. */
  tried: number;
  /** That state in words, or `null` before the first step. */
  state: string | null;
  /** The step in one sentence. */
  sentence: string;
  /** How many states are waiting. */
  frontier: number;
  /** The answer, as the status gives it. */
  status: string;
}
