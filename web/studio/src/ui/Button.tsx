import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";

type Props = Omit<ComponentProps<"button">, "icon"> & {
  icon?: LucideIcon | undefined;
  variant?: "primary" | "quiet" | "danger" | undefined;
};

export function Button({ icon: Icon, variant, children, ...rest }: Props) {
  return (
    <button type="button" class={`button ${variant ?? ""}`} {...rest}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

/** A button whose label is its tooltip and accessible name. */
export function IconButton({
  label,
  keys,
  variant = "quiet",
  ...rest
}: Props & { icon: LucideIcon; label: string; keys?: string }) {
  const title = keys ? `${label} (${keys})` : label;
  return <Button class={`button square ${variant}`} aria-label={label} title={title} {...rest} />;
}
