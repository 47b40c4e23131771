import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./Button";

/** A modal dialog, open for as long as it is rendered. Escape asks to close it. */
export function Dialog(props: {
  title: string;
  wide?: boolean;
  footer?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      class={props.wide ? "dialog wide" : "dialog"}
      ref={dialog}
      aria-label={props.title}
      onCancel={(event) => event.target === dialog.current && props.onClose()}
    >
      <header>
        <h2>{props.title}</h2>
        <IconButton icon={X} label="Close" onClick={props.onClose} />
      </header>
      <div class="stack">{props.children}</div>
      {props.footer && <footer>{props.footer}</footer>}
    </dialog>
  );
}

interface Question {
  title: string;
  message: string;
  /** The label of the button that says yes. */
  action: string;
}

const asked = signal<Question & { answer(yes: boolean): void }>();

/** Asks before something that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.value = undefined;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

/** Where the shell shows the question of `confirm`. */
export function Dialogs() {
  if (!asked.value) return null;
  const { title, message, action, answer } = asked.value;
  const footer = (
    <>
      <Button onClick={() => answer(false)}>Cancel</Button>
      <Button variant="danger" onClick={() => answer(true)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={() => answer(false)}>
      <p>{message}</p>
    </Dialog>
  );
}
