import type { Signal } from "@preact/signals";
import { Brush, Dices, PaintBucket } from "lucide-preact";
import { useShortcuts } from "../shell/shortcuts";
import { type Work, work } from "../state";
import {
  assign,
  Button,
  Checkbox,
  Field,
  Notice,
  type Option,
  Palette,
  Section,
  Segmented,
  Select,
  Slider,
  TextInput,
  titled,
} from "../ui";
import { looks } from "../viewer/state";
import { brush, fills, radius, tool, tools, usualMostRadius } from "./brush";
import { reroll } from "./commands";
import { paint, paints } from "./paints";

const AREAS = [
  { value: false, label: "Brush", icon: Brush, hint: "Brush (B)" },
  { value: true, label: "Fill", icon: PaintBucket, hint: "Fill what is alike and joined (F)" },
];
const SYMMETRIES: Option<"none" | "rotate" | "mirror">[] = [
  { value: "none", label: "None" },
  { value: "mirror", label: "Mirror" },
  { value: "rotate", label: "Rotate" },
];
/** The limits of the core's commands. */
const MOST = { level: 40, radius: 65_535, amount: 65_535 };

/** The tools for the open map. */
export function EditPanel() {
  const current = work.value;
  return (
    <aside class="panel" aria-label="Tools">
      {current?.variant.value ? (
        <Section title="Tools">
          <Notice>
            Variants follow from the bases. Edit the bases, or pick a territory in the inspector and
            open its variant alone.
          </Notice>
          <Button onClick={() => current.showVariant(undefined)}>Show the bases</Button>
        </Section>
      ) : current ? (
        <Tools current={current} />
      ) : (
        <Section title="Tools">
          <p class="hint">The tools for the open map show here.</p>
        </Section>
      )}
    </aside>
  );
}

function choose(name: typeof brush.tool.value) {
  brush.tool.value = name;
  looks.pouring.value = looks.relief.value = false;
}

function resize(by: 1 | -1) {
  const now = radius.value.value;
  radius.value.value = Math.min(Math.max(now + by * Math.ceil((now + 1) / 8), 0), MOST.radius);
}

function Tools({ current }: { current: Work }) {
  const { value: name, label, help, covers } = tool.value;
  const nextSymmetry = () => {
    const index = SYMMETRIES.findIndex(({ value }) => value === brush.symmetry.value);
    brush.symmetry.value = SYMMETRIES[index + 1]?.value ?? "none";
  };
  useShortcuts("Brush", [
    { keys: ["B"], label: "Brush", run: () => assign(brush.fill)(false) },
    { keys: ["F"], label: "Fill", run: () => assign(brush.fill)(true) },
    { keys: ["]"], label: "Larger", run: () => resize(1) },
    { keys: ["["], label: "Smaller", run: () => resize(-1) },
    { keys: ["X"], label: "Next symmetry", run: nextSymmetry },
  ]);
  useShortcuts(
    "Tools",
    tools.value.map(({ keys, label, value }) => ({
      keys: [keys],
      label,
      run: () => choose(value),
    })),
  );
  const options = tools.value.map((each) => ({ ...each, hint: `${each.label} (${each.keys})` }));
  const setPaint = (value: string) =>
    assign(brush.paints)({ ...brush.paints.value, [name]: value });
  const stages = current.piece.kind === "world" ? ["resources", "rivers", "starts"] : ["resources"];
  return (
    <>
      <Section title="Tools">
        <Palette tools label="Tool" options={options} value={name} onChange={choose} />
        {looks.relief.value && current.piece.kind === "battle" && (
          <Notice>Tools work in the 2D view.</Notice>
        )}
      </Section>
      <Section title={label}>
        <p class="hint">{help}</p>
        {paints.value.length > 0 && (
          <Palette label="Paint" options={paints.value} value={paint.value} onChange={setPaint} />
        )}
        <Strength />
      </Section>
      {name !== "pan" && (
        <Section title="Area">
          {covers === "brush or fill" && (
            <Segmented
              label="Area"
              options={AREAS}
              value={brush.fill.value}
              onChange={assign(brush.fill)}
            />
          )}
          {covers && !fills.value && (
            <Amount
              label="Radius"
              of={radius.value}
              min={0}
              max={Math.max(usualMostRadius.value, radius.value.value)}
            />
          )}
          <Field label="Symmetry" hint="Paints the other sides too (X)">
            {(id) => (
              <Select
                id={id}
                options={SYMMETRIES}
                value={brush.symmetry.value}
                onChange={assign(brush.symmetry)}
              />
            )}
          </Field>
        </Section>
      )}
      <Section title="Re-roll">
        <p class="hint">Runs one stage of the generator again.</p>
        <div class="row wraps">
          {stages.map((stage) => (
            <Button
              key={stage}
              icon={stages.length > 1 ? undefined : Dices}
              aria-label={`Re-roll ${stage}`}
              onClick={() => reroll(stage)}
            >
              {titled(stage)}
            </Button>
          ))}
        </div>
      </Section>
    </>
  );
}

function Amount({
  label,
  of,
  ...range
}: {
  label: string;
  of: Signal<number>;
  min: number;
  max: number;
}) {
  return (
    <Field label={label}>
      {(id) => <Slider id={id} {...range} value={of.value} onChange={assign(of)} />}
    </Field>
  );
}

/** The numbers of the chosen tool. */
function Strength() {
  switch (tool.value.value) {
    case "raise":
    case "lower":
      return <Amount label="Levels" of={brush.levels} min={1} max={MOST.level} />;
    case "fluid":
      return paint.value === "none" ? null : (
        <Amount label="Depth" of={brush.depth} min={1} max={MOST.level} />
      );
    case "flatten": {
      const follows = brush.level.value === undefined;
      return (
        <>
          <Checkbox
            label="To the level where the stroke begins"
            value={follows}
            onChange={(on) => assign(brush.level)(on ? undefined : MOST.level / 2)}
          />
          {!follows && (
            <Amount label="Level" of={brush.level as Signal<number>} min={0} max={MOST.level} />
          )}
        </>
      );
    }
    case "deposit": {
      const set = (text: string) => {
        const amount = Math.min(Math.round(Number(text)), MOST.amount);
        brush.amount.value = amount > 0 ? amount : undefined;
      };
      return (
        <Field label="Amount" hint="What each cell holds">
          {(id) => (
            <TextInput
              id={id}
              placeholder="As the rules say"
              value={String(brush.amount.value ?? "")}
              onChange={set}
            />
          )}
        </Field>
      );
    }
    default:
      return null;
  }
}
