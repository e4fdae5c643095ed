// Below the board: what its marks mean.

import { useApp } from "../state/context.js";
import type { OnOffer, Report } from "../wasm/core.js";
import { Clamped } from "../widgets/clamped.js";
import { Action } from "../widgets/controls.js";
import { zoomBy } from "./canvas.js";
import "./legend.css";
import "./marks.css";

function Zoom({ offer }: { offer: OnOffer }) {
  const [app, factor] = [useApp(), offer.isEndless ? 4 : 2];
  return (
    <div class="zoom">
      {offer.hasHandles &&
        (["start", "goal"] as const).map((end, nth) => (
          <Action key={end} class="small" run={(page) => page.goTo(end)}>
            Go to {offer.ends[nth]}
          </Action>
        ))}
      <Action class="small" label="Zoom out" run={(page) => zoomBy(page, app, 1 / factor)}>
        −
      </Action>
      <Action class="small" label="Zoom in" run={(page) => zoomBy(page, app, factor)}>
        +
      </Action>
      <Action class="small" label="Fit to view" run={(page) => page.fit()}>
        Fit
      </Action>
    </div>
  );
}

export function Legend({ report: { legend, offer } }: { report: Report }) {
  return (
    <div class="legend">
      <Clamped>
        <ul aria-label="Legend">
          {legend.map(({ icon, meaning }) => (
            <li key={meaning}>
              <span class={`key ${icon}`} /> {meaning}
            </li>
          ))}
        </ul>
      </Clamped>
      {offer.isMap && <Zoom offer={offer} />}
    </div>
  );
}
