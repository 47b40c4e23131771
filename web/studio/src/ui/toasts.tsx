import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { Button, IconButton } from "./Button";
import { Notice, type Tone } from "./parts";
import { messageOf } from "./words";

interface Toast {
  text: string;
  tone: Tone;
  action?: { label: string; run(): void } | undefined;
}

const PLAIN_MS = 4000;
const WITH_ACTION_MS = 12_000;
const MOST = 3;

const shown = signal<Toast[]>([]);

function dismiss(gone: Toast) {
  shown.value = shown.value.filter((each) => each !== gone);
}

/** Shows a passing message. A `bad` one stays until it is dismissed. */
export function toast(text: string, tone: Tone = "plain", action?: Toast["action"]) {
  const added = { text, tone, action };
  shown.value = [...shown.peek().filter((each) => each.text !== text), added].slice(-MOST);
  if (tone !== "bad") setTimeout(() => dismiss(added), action ? WITH_ACTION_MS : PLAIN_MS);
}

/** Runs `work`. If it fails, shows `failure` and the cause, and gives undefined. */
export async function attempt<T>(failure: string, work: () => T | Promise<T>) {
  try {
    return await work();
  } catch (error) {
    toast(`${failure}. ${messageOf(error)}`, "bad");
    return undefined;
  }
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {shown.value.map((each) => (
        <Notice key={each.text} tone={each.tone} role={each.tone === "bad" ? "alert" : "status"}>
          <div class="row">
            <span class="grow">{each.text}</span>
            {each.action && (
              <Button
                onClick={() => {
                  dismiss(each);
                  each.action?.run();
                }}
              >
                {each.action.label}
              </Button>
            )}
            <IconButton icon={X} label="Dismiss" onClick={() => dismiss(each)} />
          </div>
        </Notice>
      ))}
    </div>
  );
}
