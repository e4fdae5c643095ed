// A button that opens a popover.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./menu.css";

interface MenuProps {
  name: string;
  isSmall?: boolean;
  onOpen?: () => void;
  /** Is kept up to date, for contents that are too costly to make while they are hidden. */
  isOpen?: Signal<boolean>;
  children: ComponentChildren;
}

export function Menu({ name, isSmall, onOpen, isOpen, children }: MenuProps) {
  const [button, menu] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  // Not by id, which two apps on a page would share.
  useLayoutEffect(() => {
    if (button.current) button.current.popoverTargetElement = menu.current;
  }, []);
  const follow = ({ newState }: ToggleEvent) => {
    if (isOpen) isOpen.value = newState === "open";
  };
  return (
    <>
      <button ref={button} type="button" class={`${onOpen ? "" : "opens"} ${isSmall ? "small" : ""}`} onClick={onOpen}>
        {name}
      </button>
      <div ref={menu} class="menu" popover="auto" onBeforeToggle={follow}>
        {children}
      </div>
    </>
  );
}

export function Item({ onPick, ...rest }: JSX.IntrinsicElements["button"] & { onPick: () => void }) {
  const pick = (item: HTMLElement) => {
    item.closest<HTMLElement>(".menu")?.hidePopover();
    onPick();
  };
  return <button type="button" class="item" onClick={(event) => pick(event.currentTarget)} {...rest} />;
}
