// Garden routes through the JavaScript API.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "tumbleweed-bfs";

const dragon = (query) => load(query, { garden: "dragon" });

test("a route too long to list keeps its answer, its counts and every cell", () => {
  const search = dragon("-1000000000000000000 1000000000000000000 1000000000000000000 2");
  const steps = search.steps();
  assert.ok(steps > 2n ** 64n);
  assert.equal(search.answer(), 2n * (steps - search.uTurns()));
  assert.throws(() => search.corners(), /too many to list; cell\(k\)/);
  assert.deepEqual(search.cell(0), [-(10n ** 18n), 10n ** 18n]);
  assert.deepEqual(search.cell(steps), [10n ** 18n, 2n]);
  const [[ax, ay], [bx, by]] = [search.cell(steps / 3n), search.cell(steps / 3n + 1n)];
  assert.equal((ax - bx) ** 2n + (ay - by) ** 2n, 4n);
  assert.ok(search.step("layer"));
});

test("a cell that the route lacks is an error, and so is a number that may have been rounded", () => {
  const search = dragon("200 200 200 202");
  for (const k of [-1, -1n, 1.5, 2 ** 60, Number.NaN, search.steps() + 1n, 2n ** 128n])
    assert.throws(() => search.cell(k), RangeError);
  for (const k of ["1", undefined, null]) assert.throws(() => search.cell(k), TypeError);
  assert.throws(() => load("X..O").cell(0), /only a garden/);
});
