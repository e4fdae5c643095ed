// The "Add a rule" menu.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useApp } from "../state/context.js";
import { type Piece, ruleHelp } from "../wasm/core.js";
import { Action } from "../widgets/controls.js";
import { Item, Menu } from "../widgets/menu.js";

import "./rule-menu.css";

function Rules({ piece }: { piece: Piece }) {
  const app = useApp();
  const rules = useMemo(() => app.core.query(ruleHelp)?.filter(({ group }) => group) ?? [], []);
  const add = (line: string) => {
    app.puzzle.finishTyping();
    app.core.dispatch((page) => page.addRule(line));
  };
  const groups = [...new Set(rules.map(({ group }) => group))];
  return (
    <>
      {piece === "block" && (
        <p class="row needs-walker">
          <span class="grow">Most rules need the walker, not the block.</span>
          <Action run={(page) => page.choosePiece("walker")}>Use the walker</Action>
        </p>
      )}
      <div class="columns">
        {groups.map((group) => (
          <div key={group}>
            <h2>{group}</h2>
            {rules
              .filter((rule) => rule.group === group)
              .map(({ line, meaning, isForBlock }) => (
                <Item key={line} disabled={piece === "block" && !isForBlock} onPick={() => add(line)}>
                  <code>{line}</code> <span class="muted">{meaning}</span>
                </Item>
              ))}
          </div>
        ))}
      </div>
    </>
  );
}

export function RuleMenu({ piece }: { piece: Piece }) {
  const isOpen = useSignal(false);
  return (
    <div class="rule-menu">
      <Menu name="Add a rule" isSmall isOpen={isOpen}>
        {isOpen.value && <Rules piece={piece} />}
      </Menu>
    </div>
  );
}
