// The Examples menu. A file in examples/ opens with a line "Name: what it teaches", and its name
// gives its group and its place.

import type { Visit } from "../state/puzzle-text.js";
import { type Contender, generate } from "../wasm/core.js";

export interface Example {
  name: string;
  lesson: string;
  open: () => Visit;
}

const files = import.meta.glob<string>("../examples/*.txt", { query: "?raw", import: "default", eager: true });

function example(name: string, lesson: string, text: () => string, searches?: Contender[]): Example {
  return { name, lesson, open: () => ({ example: name, text: text(), lesson, searches }) };
}

function fromFiles(group: string): Example[] {
  const inGroup = Object.entries(files).filter(([path]) => path.startsWith(`../examples/${group}-`));
  return inGroup.map(([, file]) => {
    const [, name = "", lesson = "", text = ""] = /^(.*?): (.*?)\r?\n(.*)/s.exec(file) ?? [];
    return example(name, lesson, () => text);
  });
}

/** A corridor one cell wide, with each bend where the block arrives standing. */
function snake(): string {
  const [width, bends] = [499, 166];
  const [floor, holes] = [".".repeat(width), "#".repeat(width - 1)];
  const turn = (nth: number) => `${nth % 2 ? `.${holes}` : `${holes}.`}\n`.repeat(2);
  const corridor = Array.from({ length: bends }, (_, nth) => `${floor}\n${turn(nth)}`).join("");
  return `X${corridor.slice(1)}${floor.slice(1)}O\n`;
}

/** An open field, with a pocket between the ends that lures any search that heads straight for the goal. */
const POCKET = `\
..................
.....#######......
...........#......
...........#......
..S........#..G...
...........#......
...........#......
...........#......
.......#####......
..................
`;

const racing = (...algorithms: Contender["algorithm"][]) => algorithms.map((algorithm) => ({ algorithm }));

export const examples = {
  "Rolling block": [
    ...fromFiles("block"),
    example("A 500×500 field", "Half a million states. Zoom in anywhere.", () => generate("block", 500, 500, 1)),
    example("A long snake", "The frontier is one state wide for 55,000 layers.", snake),
  ],
  Levels: fromFiles("level"),
  Mazes: [
    example("A small maze", "A walker's state is just its cell.", () => generate("walker", 15, 25, 4)),
    example("A 301×301 maze", "Colour is distance from the start.", () => generate("walker", 301, 301, 1)),
    ...fromFiles("walk"),
  ],
  "Other searches": [
    example(
      "A race",
      "Four searches share one clock, which counts the states that they take.",
      () => POCKET,
      racing("bfs", "dfs", "astar", "greedy"),
    ),
    example(
      "A* aims at the goal",
      "Its estimate of the way left keeps it from most of the field.",
      () => generate("block", 120, 120, 2),
      racing("bfs", "astar"),
    ),
    example(
      "From both ends",
      "Two small circles hold fewer states than one large one.",
      () => generate("block", 200, 200, 1),
      racing("bfs", "two-way"),
    ),
  ],
  "Other moves": fromFiles("moves"),
  Costs: fromFiles("cost"),
  "More state": fromFiles("state"),
  Gardens: [...fromFiles("garden"), ...fromFiles("dragon")],
};

export const findExample = (name: string | undefined) =>
  Object.values(examples)
    .flat()
    .find((it) => it.name === name);
