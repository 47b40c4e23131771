import { ChevronDown, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button } from "./Button";

/** Between a menu and its button or the window's edge, in pixels. */
const GAP = 6;

/** A button that opens a list of MenuItems or checkboxes. */
export function Menu(props: {
  label: string;
  icon: LucideIcon;
  variant?: "primary" | "quiet";
  /** The edge of the button that the list lines up with. */
  align?: "left" | "right";
  disabled?: boolean;
  children: ComponentChildren;
}) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = (button: HTMLElement) => {
    const { left, right, bottom } = button.getBoundingClientRect();
    const side = props.align === "right" ? `right: ${innerWidth - right}px` : `left: ${left}px`;
    if (list.current) list.current.style.cssText = `top: ${bottom + GAP}px; ${side}`;
  };
  return (
    <>
      <Button
        icon={props.icon}
        variant={props.variant}
        disabled={props.disabled}
        popovertarget={id}
        onClick={(event) => place(event.currentTarget)}
      >
        {props.label}
        <ChevronDown size={13} aria-hidden />
      </Button>
      <div class="menu" id={id} popover="auto" ref={list}>
        {props.children}
      </div>
    </>
  );
}

export function MenuItem(props: { label: string; detail?: string; onClick(): void }) {
  return (
    <button
      type="button"
      class="item"
      onClick={(event) => {
        event.currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
        props.onClick();
      }}
    >
      <span class="grow">{props.label}</span>
      <span class="hint">{props.detail}</span>
    </button>
  );
}
