import { Dices, Download, FileUp, Globe, Grid3x3, RotateCcw, Swords, X } from "lucide-preact";
import { legend, plan, template } from "terrane";
import { useShortcuts } from "../shell/shortcuts";
import { starting } from "../state";
import { download, pickFiles } from "../state/files";
import {
  attempt,
  Button,
  Field,
  IconButton,
  messageOf,
  Notice,
  type Option,
  Section,
  Segmented,
  TextInput,
  titled,
  useLatest,
} from "../ui";
import { type FormKind, form, kind, request, settings } from "./form";
import {
  change,
  isFollowing,
  isGenerating,
  openCode,
  openFixed,
  refusal,
  regenerate,
  reseed,
} from "./generation";
import { type Look, layoutOf } from "./layout";
import { SettingField } from "./SettingField";
import { settingsOf } from "./schema";

const KINDS: Option<FormKind>[] = [
  { value: "world", label: "World", icon: Globe, hint: "A Civ-style tile world" },
  { value: "battle", label: "Battle", icon: Swords, hint: "An RTS battle map" },
  { value: "atlas", label: "Atlas", icon: Grid3x3, hint: "Battle maps that share their borders" },
];
const TITLES = { world: "New world", battle: "New battle map", atlas: "New atlas" };
/** The parts of a request that have controls of their own. */
const APART = ["seed", "rules", "recipe"];

function switchKind(chosen: FormKind) {
  form.value = { ...form.peek(), kind: chosen };
  regenerate();
}

/** Every setting of a new map. The open map follows them as they change. */
export function CreatePanel() {
  useShortcuts("Create", [{ keys: ["R"], label: "Random seed", run: reseed }]);
  const atlas = kind.value === "atlas";
  const enterCode = (code: string) =>
    code &&
    openCode(code).catch((error) => {
      refusal.value = messageOf(error);
    });
  const defaults = () => {
    const { seed, rules } = settings.peek();
    form.value = { ...form.peek(), [kind.peek()]: {} };
    change(atlas ? { rules } : { seed, rules });
  };
  return (
    <aside class="panel" aria-label="Settings" inert={starting.value}>
      <Section
        title={TITLES[kind.value]}
        aside={<IconButton icon={RotateCcw} label="Default settings" onClick={defaults} />}
      >
        <Segmented label="Kind of map" options={KINDS} value={kind.value} onChange={switchKind} />
        <Field label="Seed" hint="A number, or any text">
          {(id) => (
            <div class="row">
              <TextInput
                id={id}
                value={settings.value.seed ?? ""}
                placeholder={settings.value.recipe ? "Your recipe" : "Stock atlas"}
                onChange={(seed) =>
                  seed || atlas ? change({ seed: seed || undefined, recipe: undefined }) : reseed()
                }
              />
              <IconButton icon={Dices} label="Random seed" keys="R" onClick={reseed} />
            </div>
          )}
        </Field>
      </Section>
      <SettingSections />
      <Section title="Start from">
        {!atlas && (
          <Field label="Share code">
            {(id) => <TextInput id={id} value="" placeholder="Paste a code" onChange={enterCode} />}
          </Field>
        )}
        {atlas && <TomlField name="recipe" of="atlas" />}
        <TomlField name="rules" of={kind.value === "world" ? "world" : "battle"} />
        {kind.value === "world" && <Button onClick={openFixed}>Open the small fixed map</Button>}
      </Section>
      <footer>
        <Standing />
      </footer>
    </aside>
  );
}

/** Says so when the map is not the one that the settings describe. */
function Standing() {
  if (refusal.value) {
    return (
      <Notice tone="bad" role="alert">
        {refusal.value}
      </Notice>
    );
  }
  if (isFollowing.value || isGenerating.value || starting.value) return null;
  return (
    <Button variant="primary" onClick={regenerate}>
      Generate from these settings
    </Button>
  );
}

function SettingSections() {
  const [asked, values] = [request.value, settings.value];
  const rulesKind = asked.kind === "world" ? "world" : "battle";
  const names = useLatest(() => legend(rulesKind, values.rules), [rulesKind, values.rules]);
  const planned = useLatest(() => (asked.kind === "world" ? plan(asked) : undefined), [asked]);
  const { type, sections } = layoutOf(asked.kind, names, planned?.recommended_civs ?? undefined);
  const all = settingsOf(type).filter(({ name }) => !APART.includes(name));
  const placed = Object.values(sections).flatMap(Object.keys);
  const others = all.filter(({ name }) => !placed.includes(name)).map(({ name }) => [name, {}]);
  const shown = others.length > 0 ? { ...sections, More: Object.fromEntries(others) } : sections;
  // Only an atlas that is invented from a seed takes its shape from the form.
  const invented = asked.kind === "atlas" && { seed: values.seed ?? "1", recipe: undefined };
  const field = ([name, look]: [string, Look]) => {
    const setting = all.find((each) => each.name === name);
    const resets = Object.fromEntries(look.resets?.map((other) => [other, undefined]) ?? []);
    const set = (value: unknown) => change({ ...invented, ...resets, [name]: value });
    const props = { look, value: values[name], onChange: set };
    return setting && <SettingField key={`${type}.${name}`} setting={setting} {...props} />;
  };
  return Object.entries<Record<string, Look>>(shown).map(([title, looks]) => (
    <Section key={title} title={title}>
      {Object.entries(looks).map(field)}
    </Section>
  ));
}

/** The user's own rules or recipe, in place of the built-in one. */
function TomlField({ name, of }: { name: "rules" | "recipe"; of: FormKind }) {
  const own = settings.value[name] !== undefined;
  // Names in the settings belong to the rules, and a recipe says everything but the rules.
  const displaced = name === "rules" ? ["human", "faction"] : ["seed", "columns", "rows", "size"];
  const set = (text?: string) =>
    change({ ...Object.fromEntries(displaced.map((each) => [each, undefined])), [name]: text });
  const choose = () =>
    attempt(`The ${name} cannot be read`, async () => {
      const [file] = await pickFiles({ accept: ".toml" });
      if (file) set(await file.text());
    });
  const save = () =>
    attempt("The download failed", async () => download(await template(of), `${of}-${name}.toml`));
  return (
    <div class="field">
      <span class="muted">{titled(name)}</span>
      <div class="row">
        <span class="grow">{own ? "Your file" : "Built in"}</span>
        <IconButton icon={FileUp} label={`Use your own ${name}`} onClick={choose} />
        {own ? (
          <IconButton icon={X} label={`Use the built-in ${name}`} onClick={() => set()} />
        ) : (
          <IconButton icon={Download} label={`Download the built-in ${name}`} onClick={save} />
        )}
      </div>
    </div>
  );
}
