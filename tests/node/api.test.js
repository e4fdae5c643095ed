import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Cases, generate, load } from "tumbleweed-bfs";

const ROOM = "X.....\n...E..\n.#....\n.....O";

test("every data file gives its expected answers", () => {
  const names = readdirSync("tests/data").filter((name) => name.endsWith(".in"));
  assert.equal(names.length, 13);
  for (const name of names) {
    const cases = new Cases(readFileSync(`tests/data/${name}`, "utf8"), {
      garden: name.startsWith("dragon") ? "dragon" : "contest",
    });
    const expected = readFileSync(`tests/data/${name.replace(".in", ".out")}`, "utf8")
      .trim()
      .split("\n");
    const values = expected.map((line) => (line.startsWith("Case") ? BigInt(line.split(" ")[2]) : Number(line)));
    assert.deepEqual(
      Array.from({ length: cases.length }, (_, index) => cases.answer(index)),
      values,
      name,
    );
    assert.equal(cases.open(cases.length - 1).answer(), values.at(-1), name);
  }
});

test("stepping, going back and seeking reach the same frontiers", () => {
  const search = load(ROOM);
  const frontiers = [search.frontier()];
  while (search.step()) frontiers.push(search.frontier());
  assert.ok(search.position().done && frontiers.length > 10);
  for (const frontier of frontiers.slice(0, -1).reverse()) {
    assert.ok(search.back());
    assert.deepEqual(search.frontier(), frontier);
  }
  assert.equal(search.back(), false);
  const fresh = load(ROOM);
  fresh.seek(7);
  assert.deepEqual(fresh.frontier(), frontiers[7]);
  fresh.seek(Infinity);
  assert.deepEqual(fresh.frontier(), frontiers.at(-1));
});

test("layers are typed arrays, and are the frontiers between steps by layer", () => {
  const search = load(ROOM);
  const layers = [...search.layers()];
  assert.equal(layers.length, search.answer() + 1);
  assert.deepEqual(layers[1].states, Int32Array.of(2, 1, 3, 1, 1, 2, 1, 3));
  for (const { distance, states } of layers.slice(0, -1)) {
    assert.deepEqual([search.frontier(), search.position().layer], [states, distance]);
    search.step("layer");
  }
});

test("an endless garden is searched only as far as it is asked", () => {
  const search = load("0 0 1000000000000000000 0");
  assert.deepEqual(search.corners(), BigInt64Array.of(0n, 0n, 10n ** 18n, 0n));
  assert.ok(search.step("layer"));
  assert.deepEqual(search.frontier(), Int32Array.of(0, 2, 0, 2, 2, 0, 2, 0));
});

test("no way is null, and a limit is an error", () => {
  assert.deepEqual([load("X.O").answer(), load("X.O").route(), load("X..O").route()], [null, null, "RR"]);
  assert.throws(() => load("0 0 1000000000000 0", { garden: "dragon" }).answer(), /20 million/);
});

test("bad input throws an Error with its line and column", () => {
  assert.throws(
    () => load("X..O\n..?."),
    (error) => error instanceof Error && error.line === 2 && error.column === 3,
  );
  assert.throws(() => load(Buffer.from("X..O")), TypeError);
  assert.throws(() => load("X..O", { case: 1 }), /no case 2/);
  assert.throws(() => load("X..O", { piece: "rook" }), /rook/);
});

test("text outside ASCII arrives whole", () => {
  assert.equal(load("Ce problème 🧩\n––oo–\nSooTo").answer(), 2);
});

test("options give a legend and the ends", () => {
  const options = { legend: { 1: "floor", 0: "hole" }, from: [1, 1], to: [1, 3], piece: "walker" };
  assert.equal(load("1 0 1\n1 1 1", options).route(), "DRRU");
});

test("a seed gives the board that it gives natively", () => {
  assert.equal(
    `${generate("block", 6, 9, 7)}\n\n${generate("walker", 7, 9, 7)}\n`,
    readFileSync("tests/data/seed-7.txt", "utf8"),
  );
});

test("memory does not grow when searches are freed, or when loading fails", () => {
  const text = generate("block", 100, 100, 1);
  const cycle = () => {
    const search = load(text);
    search.answer();
    search.free();
    assert.throws(() => load(`${text}?`));
  };
  cycle();
  const before = process.memoryUsage().external;
  for (let round = 0; round < 500; round++) cycle();
  assert.ok(process.memoryUsage().external - before < 2 ** 20);
});
