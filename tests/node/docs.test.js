// Runs the examples of the API's manual. A comment after a statement gives its value.

import { readFileSync } from "node:fs";
import { test } from "node:test";

const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);

// tests/browser/api.spec.js runs those that need a page.
for (const [index, example] of examples.filter((it) => !it.includes("document.")).entries())
  test(`example ${index + 1} of the manual gives what it says`, async () => {
    const asserted = example
      .replace('"tumbleweed-bfs"', JSON.stringify(import.meta.resolve("tumbleweed-bfs")))
      // A statement of several lines begins with `search({` and ends at the margin.
      .replace(/^(search\(\{\n.*?^\}\)[^\n]*|[^\s/][^\n]*); \/\/ ([^\n]*)$/gms, "checked++; assert.deepEqual($1, $2);");
    const claims = example.match(/; \/\/ /g).length;
    const program = `import assert from "node:assert/strict"; let checked = 0;\n${asserted}\nassert.equal(checked, ${claims});`;
    await import(`data:text/javascript,${encodeURIComponent(program)}`);
  });
