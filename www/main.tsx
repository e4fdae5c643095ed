// Starts the page. Only this file and site/ know the address bar, the drafts' store and the window.

import { signal } from "@preact/signals";
import { createApp } from "./app/create-app.js";
import { followAddress, openAddress, rememberPlace } from "./site/address.js";
import { guardDrafts } from "./site/guard-drafts.js";
import { keepSearches } from "./site/keep-searches.js";
import { storedRulers } from "./site/stored-rulers.js";
import type { App, AppOptions } from "./state/context.js";
import { warmUp } from "./state/core.js";
import { USUAL_PANELS } from "./state/embed.js";
import { Drafts } from "./storage/drafts.js";
import { migrateDrafts } from "./storage/drafts-v1.js";
import { upgradeText } from "./wasm/core.js";
import "./site/page.css";

async function open(app: App): Promise<void> {
  const { drafts } = app.options;
  if (drafts && !app.core.failure.peek()) await migrateDrafts(drafts, upgradeText);
  await openAddress(app);
}

async function main(): Promise<void> {
  const isEmbedded = new URLSearchParams(location.search).has("embed");
  // An embed is given no way to touch the drafts or the address.
  const own: AppOptions = isEmbedded
    ? { embed: { panels: signal(USUAL_PANELS), canEdit: signal(true), isFramed: true } }
    : {
        drafts: new Drafts(),
        rulers: storedRulers(),
        onShow: rememberPlace,
        linkBase: location.href.replace(/[?#].*/, ""),
      };
  const entry = history.state;
  const app = await createApp(document.getElementById("app") as HTMLElement, {
    ...own,
    inputFrom: window,
    open,
  });
  followAddress(app);
  if (own.drafts) guardDrafts(app, own.drafts);
  if (!isEmbedded) keepSearches(app, entry);
  // The first layout loads the fonts. Doing it now keeps it out of the first frame, which has the board to draw.
  app.root.getBoundingClientRect();
  requestAnimationFrame(() => setTimeout(warmUp, 0, app.core));
}

main();
