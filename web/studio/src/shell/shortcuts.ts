import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Shortcut {
  /** Such as "Mod+Shift+Z", where Mod is Control or Command. The help sheet shows the first. */
  keys: string[];
  label: string;
  run(): void;
}

interface Group {
  title: string;
  shortcuts: Shortcut[];
}

/** The shortcuts of everything now on the screen. */
export const groups = signal<{ current: Group }[]>([]);

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** The keys of a shortcut as they are printed on a keyboard. */
export function keyCaps(keys: string): string[] {
  return keys.split(/\+(?=.)/).map((key) => (key === "Mod" ? MOD : (ARROWS[key] ?? key)));
}

/** Makes `shortcuts` work, and lists them in the help sheet, while the component is shown. */
export function useShortcuts(title: string, shortcuts: Shortcut[]) {
  const group = useRef({ title, shortcuts });
  group.current = { title, shortcuts };
  useLayoutEffect(() => {
    groups.value = [group, ...groups.peek()];
    return () => {
      groups.value = groups.peek().filter((each) => each !== group);
    };
  }, []);
}

function spell(event: KeyboardEvent): string {
  // On a layout with no Latin letters, a letter key goes by its place.
  const foreign = /^[^ -~]$/.test(event.key) && event.code.startsWith("Key");
  const key = foreign ? event.code.slice(-1) : event.key;
  const letter = /^[a-z]$/i.test(key);
  // Windows reports AltGr, with which many layouts type brackets, as Control and Alt.
  const mod = (event.ctrlKey && !event.altKey) || event.metaKey;
  const parts = [
    mod && "Mod",
    letter && event.altKey && "Alt",
    letter && event.shiftKey && "Shift",
  ];
  return [...parts, letter ? key.toUpperCase() : key].filter(Boolean).join("+");
}

/** Whether the control in focus has its own use for the key. */
export function isTaken(event: KeyboardEvent): boolean {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (
    target.matches(
      "textarea, input:is([type=text], [type=number], [type=search], [type=password], :not([type]))",
    )
  ) {
    return key !== "Escape" && (!(ctrlKey || metaKey) || /^[zy]$/i.test(key));
  }
  return key in ARROWS && (altKey || target.matches("input, select"));
}

addEventListener("keydown", (event) => {
  if (isTaken(event)) return;
  const keys = spell(event);
  const all = groups.peek().flatMap((group) => group.current.shortcuts);
  const shortcut = all.find((each) => each.keys.includes(keys));
  if (!shortcut) return;
  // Escape also closes whatever menu is open.
  if (keys !== "Escape") event.preventDefault();
  shortcut.run();
});
