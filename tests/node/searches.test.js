import assert from "node:assert/strict";
import { test } from "node:test";
import { Cases, generate, load, search } from "tumbleweed-bfs";

const ALGORITHMS = ["bfs", "dijkstra", "astar", "greedy", "dfs", "two-way"];

test("for every algorithm the events alone rebuild the frontier, the parents and the count", () => {
  const texts = [generate("block", 12, 12, 3), generate("walker", 11, 11, 4), "1\n0 0 6 2"];
  for (const [text, algorithm] of texts.flatMap((text) => ALGORITHMS.map((it) => [text, it]))) {
    if (algorithm === "dfs" && text === texts[2]) continue;
    const run = load(text, { algorithm, order: "RDLU" });
    const waiting = new Set(run.queue().map((it) => it.text));
    const expanded = new Set();
    for (const { type, state, from } of run.events()) {
      if (type === "taken") assert.ok(waiting.delete(state.text));
      if (type === "tried") expanded.add(from.id);
      if (type === "found" || type === "improved") {
        assert.equal(waiting.has(state.text), type === "improved");
        assert.deepEqual([run.parent(state), state.cost], [from, from.cost + 1]);
        waiting.add(state.text);
      }
    }
    run.seek(Number.POSITIVE_INFINITY);
    assert.deepEqual(new Set(run.queue().map((it) => it.text)), waiting);
    assert.equal(run.expanded(), expanded.size);
    assert.ok(run.path().at(-1).isGoal);
    assert.ok(run.checkExpansions(run.trace("markdown")).isRight);
  }
});

test("a search gives its own answer, the true one, and its words", () => {
  const options = { algorithm: "dfs", order: "RD" };
  const dive = load("S..G\n.##.\n....", options);
  assert.deepEqual([dive.answer(), dive.shortest(), dive.route()], [7, 3, "DDRRRUU"]);
  assert.equal(new Cases("S..G\n.##.\n....", options).answer(), 7);
  assert.equal(dive.route(dive.statesAt(3, 2)[0]), "DDR");
  assert.deepEqual([...dive.distances()[0]], [0, 1, 2, 3]);
  dive.step("layer");
  assert.equal(dive.position().done, true);
  dive.seek(1);
  const { sentence, why, code, lines } = dive.explain();
  assert.equal(sentence, "Take row 1, col 1: it adds 2 new states to the stack.");
  assert.match(why, /newest/);
  assert.match(code[lines[0]], /skip/);
  assert.throws(() => load("S~G\ncost ~ 2", { algorithm: "two-way" }), /two-way search cannot run/);
  for (const bad of [{ algorithm: "ida" }, { order: "UDX" }, { ties: 1 }])
    assert.throws(() => load("S.G", bad), TypeError);
  assert.throws(() => load("S.G", { weight: -1 }), RangeError);
  assert.throws(() => dive.parent({ id: 999 }), RangeError);
});

test("an array is read as its rows", () => {
  const ends = { from: [1, 1], to: [2, 4] };
  assert.equal(load(["S..", " #G"], { rules: ["floor space ."] }).answer(), 3);
  assert.equal(load([..."X..O"].reduce(([row], it) => [[...row, it]], [[]])).answer(), 2);
  assert.equal(
    load([Uint8Array.of(0, 2, 0, 0), Uint8Array.of(0, 0, 0, 0)], { ...ends, rules: ["wall 2", "floor 0"] }).answer(),
    4,
  );
  const booleans = [
    [true, false, true, true],
    [true, true, true, true],
  ];
  assert.equal(load(booleans, { ...ends, rules: ["wall false", "floor true"] }).answer(), 4);
  assert.equal(
    load(
      [
        [1, 20, 1, 1],
        [1, 10, 1, 1],
      ],
      { ...ends, rules: ["cost digits"] },
    ).answer(),
    13,
  );
  assert.throws(
    () =>
      load(
        [
          [0, 0, 0],
          [0, 0],
          [0, 0, 0],
        ],
        { rules: ["floor 0"] },
      ),
    /length of row 2 to be 3/,
  );
  assert.throws(() => load(["S..", "..?", "..G"]), { name: "ReadError", line: 2 });
  assert.throws(() => load([[0, null]]), TypeError);
});

test("long work can be aborted, and goes on from there", async () => {
  const counting = search({ start: 0, neighbours: (n) => [n + 1], isGoal: (n) => n === 600_000 });
  const stop = new AbortController();
  const onProgress = ({ found }) => stop.abort(found);
  const found = await counting.solve({ signal: stop.signal, onProgress }).then(
    () => stop.signal.reason,
    (reason) => reason,
  );
  assert.ok(found > 0);
  await assert.rejects(counting.solve({ signal: stop.signal }), (reason) => reason === found);
  assert.equal(await counting.solve(), 600_000);
});

/** A ring of 20 with a chord from each number to its double. */
const RING = {
  start: 1,
  neighbours: (n) => [(n + 1) % 20, (n + 19) % 20, (2 * n) % 20],
  isGoal: (n) => n === 13,
};

test("a puzzle of one's own runs every algorithm, steps and goes back", () => {
  const line = { start: 0, neighbours: (n) => [n - 1, n + 1].filter((it) => Math.abs(it) < 9), isGoal: (n) => n === 5 };
  for (const algorithm of ALGORITHMS) {
    const run = search({ ...line, algorithm, goals: [5], heuristic: (n) => Math.abs(5 - n) });
    assert.deepEqual(run.route(), [0, 1, 2, 3, 4, 5]);
    const queues = [run.queue()];
    while (run.step()) queues.push(run.queue());
    while (queues.length > 0) {
      assert.deepEqual(run.queue(), queues.pop());
      run.back();
    }
  }
  assert.deepEqual(search(RING).route(), [1, 2, 3, 6, 12, 13]);
  assert.equal(search({ ...RING, cost: (from, to) => (to === 2 * from && from > 1 ? 2.5 : 0.1) }).answer(), 0.6);
  assert.equal(search({ ...RING, isGoal: () => false }).route(), null);
  const wide = search({ start: -1, neighbours: (n) => (n < 0 ? Array(5000).keys() : []), isGoal: (n) => n === 4999 });
  assert.deepEqual(wide.route(), [-1, 4999]);
  assert.throws(() => search({ ...RING, algorithm: "two-way" }), /list of the goals/);
  assert.throws(() => search({ ...RING, start: [1] }), /`key`/);
  assert.throws(() => search({ ...RING, neighbors: RING.neighbours }), TypeError);
  assert.throws(() => search({ ...RING, cost: () => -1 }).answer(), RangeError);
});

test("what a function throws reaches the caller, and the search goes on afterwards", () => {
  const rules = { ...RING, key: (n) => n, cost: () => 1, heuristic: () => 0, label: String };
  for (const name of ["neighbours", "isGoal", "key", "cost", "heuristic", "label"]) {
    for (const algorithm of ["bfs", "astar"]) {
      let fault = { name };
      const thrown = fault;
      const faulty = (n, ...rest) => {
        if (n === 6 && fault) throw fault;
        return rules[name](n, ...rest);
      };
      const run = search({ ...rules, [name]: faulty, algorithm });
      run.step();
      for (const _ of [1, 2])
        assert.throws(
          () => run.route(),
          (error) => error === thrown,
        );
      assert.equal(run.position().taken, 1);
      fault = undefined;
      assert.deepEqual(run.route(), [1, 2, 3, 6, 12, 13]);
      run.free();
    }
  }
  const nosy = search({ ...RING, neighbours: () => nosy.queue() });
  assert.throws(() => nosy.step(), /inside its own functions/);
  assert.equal(search({ ...RING, isGoal: (n) => n === load("X..O").answer() }).answer(), 1);
});

test("rules of one's own are not asked past the goal, nor trusted for the shortest", () => {
  const edges = { s: { a: 1, b: 3 }, a: { b: 1 }, b: { g: 3 } };
  const graph = { start: "s", neighbours: (it) => Object.keys(edges[it]), isGoal: (it) => it === "g" };
  for (const algorithm of ["dijkstra", "greedy", "dfs"]) assert.ok(search({ ...graph, algorithm }).answer() >= 2);
  const misled = search({ ...graph, cost: (from, to) => edges[from][to], heuristic: (it) => (it === "a" ? 4 : 0) });
  assert.deepEqual([misled.answer(), misled.shortest()], [6, 5]);
  const oneWay = { ...graph, neighbours: (it) => Object.keys(edges[it] ?? {}), goals: ["g"], algorithm: "two-way" };
  assert.throws(() => search(oneWay).route(), /cannot be undone/);
  let calls = 0;
  search({ start: 0, neighbours: (n) => [n + ++calls], isGoal: () => false }).step();
  assert.equal(calls, 1);
});

test("an endless puzzle stops at a limit that it names, and can still be stepped", () => {
  const endless = search({ start: 0, neighbours: (n) => [n + 1], isGoal: () => false, limit: 1000 });
  assert.throws(() => endless.answer(), /limit of 1,000 states/);
  endless.seek(999);
  assert.deepEqual(
    endless.queue().map((it) => it.value),
    [999],
  );
  assert.throws(() => endless.step(), /limit of 1,000 states/);
});

test("an estimate of Infinity is told as one", () => {
  const neighbours = (n) => (n === 0 ? [1, 2] : []);
  const run = search({ start: 0, neighbours, isGoal: (n) => n === 2, heuristic: (n) => (n === 1 ? Infinity : 0) });
  run.step();
  assert.equal(run.queue().at(-1).estimate, Infinity);
  assert.match(run.trace(), /1 f=∞/);
});
