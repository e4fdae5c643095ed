// The CodeMirror editor inside a TextBox.

import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import {
  Annotation,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  Text,
  type Transaction,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { isLong, nextTask, slices, takeWithNewlines } from "../long-text.js";
import type { LineRole, RuleHelp } from "../wasm/core.js";
import { difference } from "./difference.js";
import { ruleHints } from "./rule-hints.js";

/** Keys closer together than this many milliseconds undo as one. */
const BURST = 700;
/** Laying out more characters than this would hold up the answer by a frame. */
const MOST_TAKEN_AT_ONCE = 100_000;
const ROLE_WORDS: Record<LineRole, string> = {
  blank: "",
  skipped: "skip",
  count: "count",
  header: "head",
  rule: "rule",
  row: "row",
  error: "error",
};

/** `new` leaves nothing of the old text. `same step` goes on from the last edit. */
export type EditKind = "new" | "step" | "same step";

export interface EditorProps {
  label: string;
  text: string;
  placeholder: string;
  /** A place to underline, counted from 1 in characters. */
  fault?: { line: number; column: number };
  /** Scrolls to `line` whenever `key` changes. */
  reveal?: { line: number; key: string };
  /** Gives the gutter. `revision` changes when the roles do. */
  roles?: { of: (line: number) => LineRole | undefined; revision: number };
  /** Gives the rule lines to complete and explain. */
  ruleHelp?: () => RuleHelp[];
  onChange: (text: string, kind: EditKind) => void;
  onFile: (file: File, ...others: File[]) => void;
  /** Whether a paste takes the place of the whole text, wherever the cursor is. */
  isReplacedBy?: (pasted: string) => boolean;
  /** Takes the place of the editor's own history. */
  onUndo?: (isRedo: boolean) => void;
  onBlur?: () => void;
}

const fromOutside = Annotation.define<boolean>();

class RoleMarker extends GutterMarker {
  constructor(readonly role: LineRole) {
    super();
    this.elementClass = `role-${role}`;
  }

  override eq(other: RoleMarker): boolean {
    return other.role === this.role;
  }

  override toDOM(): Node {
    return document.createTextNode(ROLE_WORDS[this.role]);
  }
}

function faultRange(doc: Text, { line, column }: { line: number; column: number }) {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  let offset = 0;
  for (let nth = 1; nth < column && offset < text.length; nth++) offset += widthAt(text, offset);
  // A fault at the end of a line marks its last character.
  const start = Math.max(from, Math.min(from + offset, to - 1));
  return { line: from, from: start, to: Math.min(to, start + widthAt(text, start - from)) };
}

const widthAt = (text: string, offset: number) => ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1);

export class Editor {
  #view: EditorView;
  #props: EditorProps;
  /** The editor's text. Joining its lines again at every key would be slow. */
  #text: string;
  /** A long text is on its way in, so what is shown is not to be edited. */
  #isLoading = false;
  #marks = new Compartment();
  #shown = { marks: "", fault: "", reveal: "" };
  #lastKeyAt = Number.NEGATIVE_INFINITY;

  constructor(parent: HTMLElement, props: EditorProps) {
    [this.#props, this.#text] = [props, isLong(props.text) ? "" : props.text];
    const extensions = [
      EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" }),
      placeholder(props.placeholder),
      props.roles ? lineNumbers() : [],
      props.ruleHelp
        ? ruleHints({ help: props.ruleHelp, isRule: (line) => this.#props.roles?.of(line) === "rule" })
        : [],
      props.roles ? this.#roleGutter() : [],
      this.#marks.of([]),
      EditorState.changeFilter.of(() => !this.#isLoading),
      this.#undoing(),
      keymap.of([{ key: "Enter", run: insertNewline }, ...standardKeymap]),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
      EditorView.domEventHandlers({
        beforeinput: (event) => this.#onBeforeInput(event),
        paste: ({ clipboardData }) => this.#onPaste(clipboardData),
        drop: ({ dataTransfer }) => this.#takeFile(dataTransfer),
        blur: () => this.#props.onBlur?.(),
      }),
    ];
    this.#view = new EditorView({ parent, doc: this.#text, extensions });
  }

  #undoing(): Extension {
    const keydown = ({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent) =>
      (ctrlKey || metaKey) && !altKey && /^[zy]$/i.test(key) && this.#undo(shiftKey || /y/i.test(key));
    return this.#props.onUndo ? EditorView.domEventHandlers({ keydown }) : [history(), keymap.of(historyKeymap)];
  }

  #undo(isRedo: boolean): boolean {
    this.#lastKeyAt = Number.NEGATIVE_INFINITY;
    this.#props.onUndo?.(isRedo);
    return Boolean(this.#props.onUndo);
  }

  #takeFile(data: DataTransfer | null): boolean {
    const [file, ...others] = Array.from(data?.files ?? []);
    if (file) this.#props.onFile(file, ...others);
    return Boolean(file);
  }

  #makeWayFor(pasted: string): void {
    if (this.#props.isReplacedBy?.(pasted))
      this.#view.dispatch({ selection: { anchor: 0, head: this.#view.state.doc.length } });
  }

  /** CodeMirror would take a long text in one task, so it goes to the owner and comes back by `show`. */
  #onPaste(data: DataTransfer | null): boolean {
    const pasted = data?.getData("text");
    if (!pasted) return this.#takeFile(data);
    this.#makeWayFor(pasted);
    if (!isLong(pasted) || this.#isLoading) return false;
    const { from, to } = this.#view.state.selection.main;
    this.#view.dispatch({ selection: { anchor: to } });
    takeWithNewlines(pasted, (text) => {
      const [head, tail] = [this.#text.slice(0, from), this.#text.slice(to)];
      this.#props.onChange(head + text + tail, head || tail ? "step" : "new");
    });
    return true;
  }

  #onBeforeInput({ inputType, data }: InputEvent): boolean {
    if (inputType.startsWith("history")) return this.#undo(inputType === "historyRedo");
    // Dictation and some phones' keyboards insert whole texts, which the browser lays out line by line.
    // Not every browser gives a shadow root its selection.
    const [view, range] = [this.#view, (this.#view.root as Partial<Document>).getSelection?.()];
    if (inputType !== "insertText" || !data || data.length < 2 || !range?.anchorNode || !range.focusNode) return false;
    const [anchor, head] = [
      view.posAtDOM(range.anchorNode, range.anchorOffset),
      view.posAtDOM(range.focusNode, range.focusOffset),
    ];
    view.dispatch({ selection: { anchor, head } });
    // A phone's keyboard pastes this way, but it also inserts single words.
    if (data.includes("\n")) this.#makeWayFor(data);
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste" });
    return true;
  }

  #onUpdate({ transactions }: ViewUpdate): void {
    for (const transaction of transactions.filter((it) => it.docChanged && !it.annotation(fromOutside))) {
      transaction.changes.iterChanges((from, to, at, _, inserted) => {
        this.#text = this.#text.slice(0, at) + inserted.toString() + this.#text.slice(at + to - from);
      });
      const [text, kind] = [this.#text, this.#kindOf(transaction)];
      this.#props.onChange(text, kind);
    }
  }

  #kindOf(transaction: Transaction): EditKind {
    const { doc, selection } = transaction.startState;
    const isKey = transaction.isUserEvent("input.type") || transaction.isUserEvent("delete");
    const isBurst = isKey && selection.main.empty && performance.now() - this.#lastKeyAt < BURST;
    this.#lastKeyAt = isKey && transaction.newDoc.length > 0 ? performance.now() : Number.NEGATIVE_INFINITY;
    const replacesAll = selection.main.from === 0 && selection.main.to === doc.length;
    if (replacesAll && transaction.newDoc.length > 0) return "new";
    return isBurst ? "same step" : "step";
  }

  show(props: EditorProps): void {
    this.#props = props;
    if (this.#isLoading) return;
    if (props.text === this.#text) {
      this.#showMarks(false);
      return;
    }
    const change = difference(this.#text, props.text);
    if (change.insert.length > MOST_TAKEN_AT_ONCE) this.#load(props.text, change);
    else this.#take(props.text, change);
  }

  #take(text: string, changes: ChangeSpec): void {
    this.#view.dispatch({ changes, annotations: fromOutside.of(true) });
    this.#text = text;
    this.#showMarks(true);
  }

  /** After the board's picture, builds CodeMirror's tree of lines a slice at a time, unless another text comes meanwhile. */
  async #load(text: string, change: ReturnType<typeof difference>): Promise<void> {
    const setLoading = (isLoading: boolean) => {
      this.#isLoading = isLoading;
      this.#view.scrollDOM.ariaBusy = String(isLoading);
    };
    const isWanted = () => this.#props.text === text && this.#view.dom.isConnected;
    let insert = Text.empty;
    setLoading(true);
    await new Promise(requestAnimationFrame);
    await nextTask();
    for await (const slice of slices(change.insert)) {
      if (!isWanted()) break;
      insert = insert.append(Text.of(slice.split("\n")));
    }
    setLoading(false);
    if (isWanted()) this.#take(text, { ...change, insert });
    else if (this.#view.dom.isConnected) this.show(this.#props);
  }

  #showMarks(isFromOutside: boolean): void {
    const [view, { fault, reveal, roles }] = [this.#view, this.#props];
    const faultKey = fault ? `${fault.line},${fault.column}` : "";
    const shown = { marks: `${faultKey} ${roles?.revision}`, fault: faultKey, reveal: reveal?.key ?? "" };
    const range = fault && faultRange(view.state.doc, fault);
    const effects = [];
    if (isFromOutside || shown.marks !== this.#shown.marks) {
      effects.push(this.#marks.reconfigure(range ? this.#underline(range) : []));
    }
    // Scrolling must not take the text from under someone who is typing.
    if (range && shown.fault !== this.#shown.fault && (!view.hasFocus || shown.reveal !== this.#shown.reveal)) {
      effects.push(EditorView.scrollIntoView(range.from, { y: "center", x: "nearest", xMargin: 40 }));
    } else if (reveal && shown.reveal !== this.#shown.reveal) {
      const { from } = view.state.doc.line(Math.min(reveal.line, view.state.doc.lines));
      effects.push(EditorView.scrollIntoView(from, { y: "start", yMargin: 22 }));
    }
    this.#shown = shown;
    if (effects.length > 0) view.dispatch({ effects });
  }

  #underline({ line, from, to }: ReturnType<typeof faultRange>): Extension {
    const marks = [Decoration.line({ class: "faulty-line" }).range(line)];
    if (from < to) marks.push(Decoration.mark({ class: "fault" }).range(from, to));
    return [
      EditorView.decorations.of(Decoration.set(marks)),
      EditorView.contentAttributes.of({ "aria-invalid": "true" }),
    ];
  }

  #roleGutter(): Extension {
    const roleOf = (line: number) => this.#props.roles?.of(line) ?? "blank";
    return gutter({
      class: "roles",
      lineMarker: (view, { from }) => new RoleMarker(roleOf(view.state.doc.lineAt(from).number)),
      // The marks are set again whenever the roles change.
      lineMarkerChange: ({ transactions }) => transactions.some((it) => it.reconfigured),
    });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
