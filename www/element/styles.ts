// The page's styles, for a shadow root.

/** The build writes all the CSS that was imported here, so that none reaches the host's document. */
declare const BUNDLED_STYLES: string;

const HOST = `
:host { display: block; }
:host([hidden]) { display: none; }
:host > div { all: initial; display: block; height: 100%; }
`;

let shared: CSSStyleSheet | undefined;

/** One sheet serves every element. */
export function styles(): CSSStyleSheet {
  if (!shared) {
    shared = new CSSStyleSheet();
    shared.replaceSync(HOST + BUNDLED_STYLES);
  }
  return shared;
}
