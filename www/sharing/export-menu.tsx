// The Export menu.

import { useApp } from "../state/context.js";
import { Item, Menu } from "../widgets/menu.js";
import { saveGif, savePng, saveSteps, saveText } from "./exports.js";

export function ExportMenu() {
  const app = useApp();
  const { offer, result, timeline, panes } = app.core.report.value ?? {};
  return (
    <Menu name="Export">
      <Item onPick={() => savePng(app)}>PNG of this moment</Item>
      <Item disabled={!timeline?.hasTrack} onPick={() => saveGif(app, "search")}>
        GIF of the search
      </Item>
      <Item disabled={!result?.hasRoute} onPick={() => saveGif(app, "solution")}>
        GIF of the {offer?.film}
      </Item>
      {offer?.tools.some(([mode]) => mode === "fly") && (
        <Item onPick={() => saveGif(app, "flight")}>GIF of the flight</Item>
      )}
      <Item disabled={!panes?.length} onPick={() => saveSteps(app, "csv")}>
        Steps as CSV
      </Item>
      <Item disabled={!panes?.length} onPick={() => saveSteps(app, "markdown")}>
        Steps as Markdown
      </Item>
      <Item onPick={() => saveText(app)}>Text file</Item>
    </Menu>
  );
}
