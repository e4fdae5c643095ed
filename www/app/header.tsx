// The top bar: the tour, presenter view, and the Examples, Share and Export menus.

import { ExportMenu } from "../sharing/export-menu.js";
import { ShareMenu } from "../sharing/share-menu.js";
import { useApp } from "../state/context.js";
import { ExamplesMenu } from "./examples-menu.js";
import { present } from "./presenter.js";
import { goToStop } from "./tour.js";
import "./header.css";

export function Header() {
  const app = useApp();
  const { help, options, shape } = app;
  return (
    <header>
      <svg class="logo" viewBox="0 0 9 9" aria-hidden="true">
        <path d="M3 0h3v3h3v3H6v3H3V6H0V3h3z" fill="var(--queue)" />
        <path d="M3 3h3v3H3z" fill="var(--ramp-0)" />
      </svg>
      <h1>Tumbleweed</h1>
      <p class="tagline muted">Search, step by step</p>
      <div class="menus">
        <button type="button" onClick={() => goToStop(app, 0)}>
          Tour
        </button>
        <ExamplesMenu />
        {shape.value === "wide" && (
          <button type="button" onClick={() => present(app, true)}>
            Present
          </button>
        )}
        {options.linkBase && <ShareMenu base={options.linkBase} />}
        <ExportMenu />
        <button type="button" aria-label="Help and keys" onClick={() => help.current?.showModal()}>
          ?
        </button>
      </div>
    </header>
  );
}
