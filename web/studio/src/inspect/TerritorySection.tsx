import type { Atlas, AtlasSummary } from "terrane";
import { open, type Work } from "../state";
import { attempt, Button, Section, titled } from "../ui";
import { territory, view } from "../viewer/state";

/** Picks one territory of an atlas, to look at or to open alone. */
export function TerritorySection({ current, atlas }: { current: Work; atlas: Atlas }) {
  const { territories, columns, size } = current.summary.value as AtlasSummary;
  const chosen = territories.find(({ id }) => id === territory.value);
  const faction = current.variant.value;
  const openAlone = (id: number) =>
    attempt("The territory cannot be opened", () => {
      const name = [`Territory ${id}`, faction].filter(Boolean).join(", ");
      return open(faction ? atlas.variant(id, faction) : atlas.territory(id), { name });
    });
  return (
    <Section title="Territories">
      <div class="territories" style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
        {territories.map(({ id, origin }) => (
          <Button
            key={id}
            aria-label={`Territory ${id}`}
            aria-pressed={id === chosen?.id}
            onClick={() => {
              territory.value = id;
              view.fit({ ...origin, width: size, height: size });
            }}
          >
            {id}
          </Button>
        ))}
      </div>
      {chosen?.bastion && <p class="hint">The bastion of the {titled(chosen.bastion)}.</p>}
      <Button disabled={!chosen} onClick={() => chosen && openAlone(chosen.id)}>
        Open {faction ? "this variant" : "this base"} as a battle map
      </Button>
    </Section>
  );
}
