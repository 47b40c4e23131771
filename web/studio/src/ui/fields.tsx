import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Swatch } from "./parts";

export interface Option<T> {
  value: T;
  label: string;
  /** The tooltip. */
  hint?: string | undefined;
  icon?: LucideIcon | undefined;
  colour?: string | undefined;
}

interface Control<T> {
  value: T;
  onChange(value: T): void;
}

type Choice<T> = Control<T> & { options: readonly Option<T>[] };

/** A label beside a control, which must take the id that it is given. */
export function Field(props: {
  label: string;
  hint?: string | undefined;
  children(id: string): ComponentChildren;
}) {
  const id = useId();
  return (
    <div class="field" title={props.hint}>
      <label for={id}>{props.label}</label>
      {props.children(id)}
    </div>
  );
}

/** Give it the `id` of a Field, or a `label` of its own. */
export function Select<T>(props: Choice<T> & { id?: string; label?: string; disabled?: boolean }) {
  const { options, value, onChange } = props;
  return (
    <select
      class="input"
      id={props.id}
      aria-label={props.label}
      disabled={props.disabled}
      value={String(value)}
      onChange={(event) => {
        const chosen = options[event.currentTarget.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
    >
      {options.map((option) => (
        <option key={option.value} value={String(option.value)} title={option.hint}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

function Radios<T>(props: Choice<T> & { label: string; look: string; iconSize: number }) {
  const name = useId();
  return (
    <fieldset class={props.look} aria-label={props.label}>
      {props.options.map(({ value, label, hint, icon: Icon, colour }) => (
        <label key={value} title={hint}>
          <input
            type="radio"
            class="covering"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {Icon && <Icon size={props.iconSize} aria-hidden />}
          {colour && <Swatch colour={colour} />}
          <span class="truncate">{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** One of a few, side by side. */
export function Segmented<T>(props: Choice<T> & { label: string }) {
  return <Radios {...props} look="segmented" iconSize={13} />;
}

/** One of many, in a grid of swatches or of `tools`. */
export function Palette<T>({ tools, ...props }: Choice<T> & { label: string; tools?: boolean }) {
  return (
    <Radios {...props} look={tools ? "palette tools" : "palette"} iconSize={tools ? 18 : 12} />
  );
}

export function Slider(
  props: Control<number> & { id: string; min: number; max: number; text?: string },
) {
  return (
    <div class="slider row grow">
      <input
        type="range"
        id={props.id}
        min={props.min}
        max={props.max}
        value={props.value}
        style={{ "--filled": `${(100 * (props.value - props.min)) / (props.max - props.min)}%` }}
        aria-valuetext={props.text}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
      <output for={props.id} aria-hidden>
        {props.text ?? props.value}
      </output>
    </div>
  );
}

export function Checkbox(props: Control<boolean> & { label: string; hint?: string | undefined }) {
  return (
    <label class="check" title={props.hint}>
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A line of text, which counts once Enter is pressed or the focus leaves it. */
export function TextInput(
  props: Control<string> & { id?: string; label?: string; placeholder?: string },
) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      class="input"
      id={props.id}
      aria-label={props.label}
      placeholder={props.placeholder}
      spellcheck={false}
      autocomplete="off"
      value={typed ?? props.value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        setTyped(undefined);
        props.onChange(event.currentTarget.value.trim());
      }}
    />
  );
}
