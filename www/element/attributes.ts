// Reads the element's text and attributes. A value that is not allowed throws a `RangeError` that names those that are.

import { PANELS, type Panel, USUAL_PANELS } from "../state/embed.js";
import { type Contender, searchChoices } from "../wasm/core.js";

export const SEARCH_ATTRIBUTES = ["algorithm", "heuristic", "weight", "order", "goal-test", "ties"];

function among<T extends string>(name: string, value: string, allowed: readonly T[]): T {
  const found = allowed.find((it) => it === value);
  if (!found) throw new RangeError(`The attribute ${name} is “${value}”, not one of ${allowed.join(", ")}.`);
  return found;
}

export function oneOf<T extends string>(element: Element, name: string, allowed: readonly T[]): T | undefined {
  const value = element.getAttribute(name);
  return value === null ? undefined : among(name, value.trim(), allowed);
}

function someOf<T extends string>(element: Element, name: string, allowed: readonly T[]): T[] | undefined {
  const words = element.getAttribute(name)?.split(/[\s,]+/);
  return words?.filter(Boolean).map((word) => among(name, word, allowed));
}

export function amount(element: Element, name: string): number | undefined {
  const value = element.getAttribute(name);
  if (value === null) return undefined;
  if (!(Number(value) >= 0)) throw new RangeError(`The attribute ${name} is “${value}”, not a number from 0 up.`);
  return Number(value);
}

export const stepOf = (element: Element) =>
  element.getAttribute("step") === "end" ? Number.POSITIVE_INFINITY : amount(element, "step");

export const panelsOf = (element: Element): readonly Panel[] => someOf(element, "panels", PANELS) ?? USUAL_PANELS;

/** One for each algorithm that is named, all with the same conventions. */
export function searchesOf(element: Element): Contender[] {
  const { algorithms, heuristics } = searchChoices();
  const values = <T>(list: { value: T }[]) => list.map(({ value }) => value);
  const conventions: Contender = {
    heuristic: oneOf(element, "heuristic", values(heuristics)) ?? "auto",
    weight: amount(element, "weight") ?? 1,
    order: element.getAttribute("order") ?? "",
    goalTest: oneOf(element, "goal-test", ["found", "taken"]) ?? "found",
    ties: oneOf(element, "ties", ["nearest", "oldest"]) ?? "nearest",
  };
  const named = someOf(element, "algorithm", values(algorithms));
  return named?.length ? named.map((algorithm) => ({ ...conventions, algorithm })) : [conventions];
}

/** Without the indent and the blank ends that the HTML around it gave it. */
export function textOf(element: Element): string {
  const lines = (element.textContent ?? "").split("\n");
  const isFilled = (line: string) => /\S/.test(line);
  const indent = lines
    .filter(isFilled)
    .reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines
    .slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1)
    .map((line) => line.slice(indent))
    .join("\n");
}
