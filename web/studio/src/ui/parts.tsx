import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";

export type Tone = "plain" | "good" | "warn" | "bad";

interface Parent {
  children?: ComponentChildren;
}

const ICONS = { plain: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

/** A titled part of a side panel. */
export function Section(props: Parent & { title: string; aside?: ComponentChildren }) {
  return (
    <section class="section" aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

export function Badge({ tone = "plain", children }: Parent & { tone?: Tone }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Notice(props: Parent & { tone?: Tone; role?: "alert" | "status" }) {
  const { tone = "plain", role, children } = props;
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={role}>
      <Icon size={15} aria-hidden />
      <div class="grow">{children}</div>
    </div>
  );
}

/** Fills a space that has nothing to show, and says what to do about it. */
export function Empty({
  icon: Icon,
  title,
  children,
}: Parent & { icon: LucideIcon; title: string }) {
  return (
    <div class="empty">
      <Icon size={32} strokeWidth={1.4} aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Spinner() {
  return <span class="spinner" aria-hidden />;
}

/** Fills a space until its content has loaded. */
export function Loading({ what }: { what: string }) {
  return (
    <div class="empty" role="status">
      <Spinner />
      Loading {what}…
    </div>
  );
}

export function Swatch({ colour }: { colour: string }) {
  return <span class="swatch" style={{ backgroundColor: colour }} />;
}

/** Labels and their values, in two columns. */
export function Facts({ rows }: { rows: readonly (readonly [string, ComponentChildren])[] }) {
  return (
    <dl class="facts">
      {rows.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
