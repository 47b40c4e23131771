import { ChevronLeft, ChevronRight, Images } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { plan } from "terrane";
import { toImage } from "../engine/piece";
import { useShortcuts } from "../shell/shortcuts";
import { IconButton, Picture, Spinner, useLatest } from "../ui";
import { type Request, request } from "./form";
import { change, isGenerating, make } from "./generation";

const COUNT = 5;
/** Twice the size at which a preview is shown. */
const PIXELS = { width: 320, height: 116 };
/** Previews wait this long, so that the map itself is drawn first. */
const DELAY_MS = 400;
/** Maps of more coordinates than this take seconds, so their previews must be asked for. */
const QUICK_AREA = 512 * 512;

/** By seed; null if that seed gives no map. */
type Previews = ReadonlyMap<bigint, ImageData | null>;

const offset = (seed: bigint, by: number) => BigInt.asUintN(64, seed + BigInt(by));

/** The request's seed as a number, and whether its maps are quick to make. */
async function survey(asked: Request) {
  const atlas = asked.kind === "atlas";
  const planned = await plan(atlas ? { kind: "world", seed: asked.seed ?? "0" } : asked);
  return {
    seed: BigInt(planned.seed),
    quick: !atlas && planned.width * planned.height <= QUICK_AREA,
  };
}

async function preview(asked: Request, signal: AbortSignal): Promise<ImageData> {
  const piece = await make(asked, { signal });
  const image = toImage(piece.minimap(PIXELS.width, PIXELS.height));
  piece.free();
  return image;
}

/** The maps that the same settings give with the seeds on either side. */
export function SeedStrip() {
  const asked = request.value;
  const settings = JSON.stringify({ ...asked, seed: undefined, recipe: undefined });
  const surveyed = useLatest(() => survey(asked), [asked]);
  const [first, setFirst] = useState<bigint>();
  const [drawn, setDrawn] = useState({ settings, previews: new Map() as Previews });
  const [insisted, insist] = useState<string>();
  const previews: Previews = drawn.settings === settings ? drawn.previews : new Map();
  const seeds =
    first === undefined ? [] : Array.from({ length: COUNT }, (_, by) => offset(first, by));
  const current = surveyed?.seed;
  const allowed = surveyed?.quick || insisted === settings;
  const next =
    allowed && !isGenerating.value ? seeds.find((seed) => !previews.has(seed)) : undefined;

  useEffect(() => {
    if (current === undefined || seeds.includes(current)) return;
    const before = Math.floor(COUNT / 2);
    setFirst(current < before ? 0n : offset(current, -before));
  }, [current]);

  useEffect(() => {
    if (next === undefined) return undefined;
    const stop = new AbortController();
    const draw = async () => {
      const one = { ...JSON.parse(settings), seed: String(next) };
      const image = await preview(one, stop.signal).catch(() => null);
      const kept = [...previews].slice(-4 * COUNT);
      if (!stop.signal.aborted) setDrawn({ settings, previews: new Map([...kept, [next, image]]) });
    };
    const timer = setTimeout(draw, next === seeds[0] ? DELAY_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [next, settings]);

  const choose = (seed: bigint) => change({ seed: String(seed), recipe: undefined });
  const step = (by: number) => current !== undefined && choose(offset(current, by));
  const page = (by: number) => setFirst(offset(first ?? 0n, by * COUNT));
  useShortcuts("Seeds", [
    { keys: [","], label: "Previous seed", run: () => step(-1) },
    { keys: ["."], label: "Next seed", run: () => step(1) },
  ]);
  return (
    <section class="seed-strip" aria-label="Neighbouring seeds">
      <IconButton icon={ChevronLeft} label="Earlier seeds" onClick={() => page(-1)} />
      <ul>
        {seeds.map((seed) => {
          const image = previews.get(seed);
          return (
            <li key={String(seed)}>
              <button
                type="button"
                class="seed"
                aria-label={`Seed ${seed}`}
                aria-current={seed === current && asked.seed !== undefined}
                onClick={() => choose(seed)}
              >
                {image ? (
                  <Picture image={image} />
                ) : seed === next ? (
                  <Spinner />
                ) : (
                  <span>{image === null ? "No map" : !allowed && "No preview"}</span>
                )}
                <span class="truncate">{String(seed)}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <div>
        <IconButton icon={ChevronRight} label="Later seeds" onClick={() => page(1)} />
        {surveyed && !allowed && (
          <IconButton icon={Images} label="Draw previews" onClick={() => insist(settings)} />
        )}
      </div>
    </section>
  );
}
