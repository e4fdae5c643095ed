// Small controls that several parts use.

import type { JSX } from "preact";
import { useCore } from "../state/context.js";
import type { Page } from "../wasm/core.js";

type ButtonProps = JSX.IntrinsicElements["button"];

/** A button that calls the core. With `label`, its face is only a symbol. */
export function Action({ run, label, ...rest }: ButtonProps & { run: (page: Page) => unknown; label?: string }) {
  const { dispatch } = useCore();
  return <button type="button" aria-label={label} title={label} onClick={() => dispatch(run)} {...rest} />;
}

interface ChoiceProps<T extends string> {
  label: string;
  names: Partial<Record<T, string>>;
  value: T | undefined;
  onPick: (value: T) => void;
}

const entries = <T extends string>(names: Partial<Record<T, string>>) => Object.entries(names) as [T, string][];

/** Buttons of which one is pressed. Radio buttons would take the arrow keys from the timeline. */
export function Choice<T extends string>({
  label,
  names,
  value,
  onPick,
  isJoined,
}: ChoiceProps<T> & { isJoined?: boolean }) {
  return (
    <fieldset class={isJoined ? "choice joined" : "choice"} aria-label={label}>
      {entries(names).map(([key, name]) => (
        <button type="button" key={key} aria-pressed={key === value} onClick={() => onPick(key)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<T extends string>({ label, names, value, onPick }: ChoiceProps<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onPick(event.currentTarget.value as T)}>
        {entries(names).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function FileButton({
  onFile,
  isSmall,
  takesSeveral,
  children,
}: {
  onFile: (file: File, ...others: File[]) => void;
  takesSeveral?: boolean;
  isSmall?: boolean;
  children: string;
}) {
  const take = (input: HTMLInputElement) => {
    const [file, ...others] = Array.from(input.files ?? []);
    if (file) onFile(file, ...others);
    // So that the same file can be chosen again.
    input.value = "";
  };
  return (
    <label class={isSmall ? "button small" : "button"}>
      {children}
      <input type="file" class="unseen" multiple={takesSeveral} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
