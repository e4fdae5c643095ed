import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Cases, generate, load } from "tumbleweed-bfs";

const ROOM = "X.....\n...E..\n.#....\n.....O";

function expectedAnswer(line) {
  if (line.startsWith("Case")) return BigInt(line.split(" ")[2]);
  return line === "Impossible" ? null : Number(line);
}

/** The files have eight decimals. */
const printed = (answer) => (typeof answer === "number" ? Number(answer.toFixed(8)) : answer);

test("every data file gives its expected answers", () => {
  const names = readdirSync("tests/data").filter((name) => name.endsWith(".in"));
  assert.equal(names.length, 32);
  for (const name of names) {
    const cases = new Cases(readFileSync(`tests/data/${name}`, "utf8"), {
      garden: name.startsWith("dragon") ? "dragon" : "contest",
    });
    const expected = readFileSync(`tests/data/${name.replace(".in", ".out")}`, "utf8")
      .trim()
      .split("\n");
    const values = expected.map(expectedAnswer);
    assert.deepEqual(
      Array.from({ length: cases.length }, (_, index) => printed(cases.answer(index))),
      values,
      name,
    );
    assert.equal(printed(cases.open(cases.length - 1).answer()), values.at(-1), name);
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
  assert.throws(() => load("0 0 1000000000000 0", { garden: "dragon" }).corners(), /20 million/);
});

test("bad input throws an Error with its line and column", () => {
  assert.throws(
    () => load("X..O\n..?."),
    (error) => error instanceof Error && error.line === 2 && error.column === 3,
  );
  assert.throws(() => load(Buffer.from("X..O")), TypeError);
  assert.throws(() => load("X..O", { case: 1 }), /no case 2/);
});

test("a bad choice in an option is a TypeError that lists the good ones", () => {
  const message = "bad option: unknown choice `rook`, expected `block` or `walker`";
  assert.throws(() => load(ROOM, { piece: "rook" }), { name: "TypeError", message });
  for (const options of [{ format: "x" }, { legend: { 1: "x" } }, { rules: 1 }]) {
    assert.throws(() => new Cases(ROOM, options), { name: "TypeError", message: /^bad option: (?!.*(JsValue|::))/ });
  }
});

test("the case option is the index that Cases takes when given none", () => {
  const text = "0 0 2 0\n0 0 10 10";
  const cases = new Cases(text, { case: 1 });
  assert.deepEqual([cases.length, cases.answer(), cases.open().answer(), cases.answer(0)], [2, 30n, 30n, 2n]);
  assert.equal(new Cases(text).answer(), 2n);
});

test("a bad number or an unknown option throws, and names itself", () => {
  const [search, cases] = [load(ROOM), new Cases(ROOM)];
  const misuses = [
    [() => search.layer(Infinity), /the layer.*Infinity/],
    [() => search.seek(-1), /taken.*-1/],
    [() => search.run(NaN), /the budget.*NaN/],
    [() => search.step("row"), /"row"/],
    [() => cases.answer(NaN), /the index.*NaN/],
    [() => load(ROOM, { case: 2 ** 32 }), /case.*4294967296/],
    [() => load(ROOM, { from: [1.5, 1] }), /from/],
    [() => load("0 0 2 2", { gardenType: "dragon" }), /gardenType/],
    [() => load(ROOM, { garden: 1 }), /garden as a string/],
    [() => load(ROOM, { legend: 1 }), /legend to be an object/],
    [() => generate("block", 9, 9, 0.37), /the seed.*0\.37/],
    [() => generate("block", 9, 9, 7n), /the seed.*but got 7n$/],
    [() => load(ROOM, { to: [1n, 2] }), /but got \[1n, 2\]$/],
  ];
  for (const [misuse, message] of misuses) assert.throws(misuse, message);
  assert.ok(search.run(Infinity));
  assert.equal(load("0 0 10 10", { garden: undefined, legend: undefined, rules: undefined }).answer(), 30n);
  assert.notEqual(generate("block", 9, 9, 2 ** 32 + 1), generate("block", 9, 9, 1));
});

test("no misuse harms another search", () => {
  const [kept, freed] = [load(ROOM), load(ROOM)];
  const answer = freed.answer();
  freed.free();
  freed.free();
  const throwing = Object.defineProperty({}, 1, { enumerable: true, get: () => assert.fail("getter") });
  for (let round = 0; round < 30_000; round++) assert.throws(() => freed.step(), /freed/);
  for (let round = 0; round < 3000; round++) assert.throws(() => load(ROOM, { legend: throwing }), /getter/);
  assert.equal(kept.answer(), answer);
});

test("thirty searches of a level with seven switches live together", () => {
  const rules = Array.from({ length: 7 }, (_, nth) => `soft ${5 + 4 * nth},10 toggles ${5 + 4 * nth},30`);
  const floor = `${".".repeat(40)}\n`;
  const level = `X${floor.slice(1)}${floor.repeat(37)}${".".repeat(38)}##\n${".".repeat(38)}#O\n${rules.join("\n")}`;
  const searches = Array.from({ length: 30 }, () => load(level));
  assert.deepEqual(new Set(searches.map((search) => search.answer())), new Set([null]));
  for (const search of searches) search.free();
});

test("running out of memory is an ordinary error, after which freeing makes room", () => {
  // In a process of its own, since the memory is never given back to the system.
  const program = `
    import { generate, load } from "tumbleweed-bfs";
    const [text, searches] = [generate("block", 2000, 2000, 1), []];
    try {
      for (;;) searches[searches.push(load(text)) - 1].run(2 ** 22);
    } catch (error) {
      console.log(error.name, error.message);
    }
    for (const search of searches) search.free();
    console.log(load("X..O").answer());`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], { encoding: "utf8" });
  assert.match(stdout, /^Error there is not enough memory.*\n2\n$/);
});

test("rule lines come as a string or as an array", () => {
  for (const rules of ["wall 1\nfloor 0\nstart 1,1\ngoal 1,-1", ["wall 1", "floor 0", "start 1,1", "goal 1,-1"]]) {
    assert.equal(load("010\n000", { rules }).answer(), 4);
  }
  assert.equal(load("S G\n...", { legend: { " ": "hole" } }).answer(), 4);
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

test("start() names the start that wins, and nearest() how close an impossible board gets", () => {
  const several = load("S....\n...SG");
  assert.deepEqual([several.answer(), several.start(), several.nearest()], [1, [2, 4], null]);
  const walled = load("S..#G\n...#.");
  assert.deepEqual([walled.answer(), walled.start(), walled.nearest()], [null, null, [1, 3]]);
});

test("with costs, each layer has its own cost, and an octile answer is a fraction", () => {
  const distances = (text) => [...load(text).layers()].map(({ distance }) => distance);
  assert.deepEqual(distances("S~.G\ncost ~ 5"), [0, 5, 6, 7]);
  assert.deepEqual([...load("S~.G\ncost ~ 5").layer(1)], [1, 2, 1, 2]);
  const octile = "S..\n...\n..G\nmoves octile";
  assert.ok(Math.abs(load(octile).answer() - 2 * Math.SQRT2) < 1e-8);
  assert.deepEqual(distances(octile), [0, 1, 2]);
});
