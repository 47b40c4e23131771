import { useState } from "preact/hooks";
import { Checkbox, Field, Select, Slider, TextInput, titled } from "../ui";
import type { Look } from "./layout";
import type { Setting } from "./schema";

interface Props {
  setting: Setting;
  look: Look;
  /** Undefined for the default. */
  value: unknown;
  onChange(value: unknown): void;
}

const CUSTOM = "custom";

/** The control for one setting, chosen by its type. */
export function SettingField(props: Props) {
  const { setting, look, onChange } = props;
  const label = look.label ?? titled(setting.name);
  const value = props.value ?? setting.default ?? undefined;
  const control = (id: string) => {
    if (setting.types.includes("boolean")) {
      return (
        <input id={id} type="checkbox" checked={value === true} onChange={() => onChange(!value)} />
      );
    }
    if (look.range)
      return <Ranged {...props} {...look.range} id={id} label={label} value={value} />;
    if (look.options || setting.choices.length > 0) {
      return <Listed {...props} id={id} label={label} value={value} />;
    }
    const parse = setting.types.includes("integer") ? Number : String;
    const commit = (text: string) => onChange(text ? parse(text) : undefined);
    return <TextInput id={id} value={String(value ?? "")} onChange={commit} />;
  };
  return (
    <Field label={label} hint={setting.description}>
      {control}
    </Field>
  );
}

type Control = Props & { id: string; label: string };

function Ranged(props: Control & NonNullable<Look["range"]>) {
  const { setting, look, value, id, min, max, unit = "", onChange } = props;
  const number =
    [value, look.usual, setting.default].find((each) => typeof each === "number") ?? min;
  const random = value === "random";
  const text = random ? "?" : `${number}${unit}`;
  return (
    <>
      <Slider id={id} min={min} max={max} value={number} text={text} onChange={onChange} />
      <div class="hint">
        {setting.choices.some((choice) => choice.value === "random") && (
          <Checkbox
            label={`Random ${props.label.toLowerCase()}`}
            value={random}
            onChange={(on) => onChange(on ? "random" : number)}
          />
        )}
        {look.unsaid && (
          <Checkbox
            label={look.unsaid}
            value={value === undefined}
            onChange={(on) => onChange(on ? undefined : number)}
          />
        )}
      </div>
    </>
  );
}

function Listed({ setting, look, value, id, label, onChange }: Control) {
  const [typing, setTyping] = useState(false);
  const random = setting.choices.filter((choice) => choice.value === "random");
  const options = [
    ...(look.unsaid ? [{ value: undefined, label: look.unsaid }] : []),
    ...(look.options ? [...look.options, ...random] : setting.choices),
    ...(look.custom ? [{ value: CUSTOM, label: "Custom…" }] : []),
  ];
  const shown = value ?? look.usual ?? options[0]?.value;
  const custom = Boolean(look.custom) && (typing || !options.some((each) => each.value === shown));
  const choose = (chosen: unknown) => {
    setTyping(chosen === CUSTOM);
    onChange(chosen === CUSTOM ? look.custom : chosen);
  };
  return (
    <>
      <Select id={id} options={options} value={custom ? CUSTOM : shown} onChange={choose} />
      {custom && (
        <div class="below">
          <TextInput
            label={`Custom ${label.toLowerCase()}, as width x height`}
            value={String(shown)}
            onChange={onChange}
          />
        </div>
      )}
    </>
  );
}
