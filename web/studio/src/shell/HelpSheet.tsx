import { Dialog, Facts } from "../ui";
import { groups, keyCaps } from "./shortcuts";

const POINTER = [
  ["Pan", "Drag"],
  ["Pan with any tool", "Space or right drag"],
  ["Zoom", "Wheel or pinch"],
  ["Open a file", "Drop it anywhere"],
] as const;

/** Lists the shortcuts of the screen that is showing. */
export function HelpSheet({ onClose }: { onClose(): void }) {
  const caps = (keys = "") => keyCaps(keys).map((cap) => <kbd key={cap}>{cap}</kbd>);
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={onClose}>
      <div class="shortcuts">
        {groups.value.map(({ current: { title, shortcuts } }) => (
          <section key={title}>
            <h3>{title}</h3>
            <Facts rows={shortcuts.map(({ label, keys }) => [label, caps(keys[0])])} />
          </section>
        ))}
        <section>
          <h3>Pointer</h3>
          <Facts rows={POINTER} />
        </section>
      </div>
    </Dialog>
  );
}
