// What the parts of one app share. Components get it from here, so that no module holds state.

import type { ReadonlySignal, Signal } from "@preact/signals";
import { createContext, type RefObject } from "preact";
import { useContext } from "preact/hooks";
import type { Drafts } from "../storage/drafts.js";
import type { Rulers } from "../wasm/core.js";
import type { Core, CoreOptions } from "./core.js";
import type { Embed } from "./embed.js";
import type { PuzzleText, TextOptions } from "./puzzle-text.js";

import type { Shape } from "./shape.js";

export type SheetPart = "steps" | "code" | "text" | "tools";

/** All that an app may touch outside its root. With none of it, it touches nothing. */
export interface AppOptions extends Pick<TextOptions, "onShow">, CoreOptions {
  /** Shows only the board and these panels. */
  embed?: Embed;
  /** Where the viewer's texts are kept. */
  drafts?: Drafts;
  /** The address of a page that opens links. Share needs it. */
  linkBase?: string;
  /** The viewer's way of counting rows and columns, if it is to outlast the app. */
  rulers?: Signal<Rulers>;
  /** Where keys, pastes and drops are heard, if not only in the root. */
  inputFrom?: Window;
}

export interface App {
  root: HTMLElement;
  options: AppOptions;
  core: Core;
  puzzle: PuzzleText;
  /** Why a file, a paste, a link or an export was refused. */
  notice: Signal<string | undefined>;
  /** How far the GIF being made has got, from 0 to 1. Clearing it cancels the GIF. */
  gifProgress: Signal<number | undefined>;
  rulers: Signal<Rulers>;
  shape: ReadonlySignal<Shape>;
  /** What a phone's sheet shows, if it is open. */
  sheet: Signal<SheetPart | undefined>;
  isPresenting: Signal<boolean>;
  /** Where the tour has got to, the text that it opened there, and the call that brings back what it put aside. */
  tourStop: Signal<{ index: number; textId?: number; leave: () => void } | undefined>;
  /** The tour has been taken, so the first example need not offer it. */
  hasToured: Signal<boolean>;
  board: RefObject<HTMLCanvasElement | null>;
  /** An open tool that waits for a text puts its taker here. Otherwise a paste is a puzzle. */
  pasteTarget: RefObject<((text: string) => void) | null>;
  help: RefObject<HTMLDialogElement | null>;
}

export const AppContext = createContext<App | undefined>(undefined);

export const useApp = () => useContext(AppContext) as App;
export const useCore = () => useApp().core;
