import { Badge, titled } from "../ui";
import { pictureAddress, type Stored, type Version } from "./api";
import { isLoose } from "./store";

/** Drawn by the server from the stored map itself. Name what it shows beside it. */
export function Thumbnail(props: { of: string; pixels: number; since?: string }) {
  const source = pictureAddress(props.of, props.pixels, props.since);
  return <img class="library-thumbnail" src={source} alt="" draggable={false} />;
}

/** Marks a map that fails its check. */
export function Failing({ document: { verdict, broken } }: { document: Stored }) {
  if (verdict === "pass") return null;
  return (
    <span class="row" title={`Broken: ${broken.map(titled).join(", ")}`}>
      <Badge tone={verdict === "unplayable" ? "bad" : "warn"}>
        {verdict === "unplayable" ? "Unplayable" : "Fails check"}
      </Badge>
    </span>
  );
}

/** What there is to say about a version at a glance. */
export function Marks({ entryKey, version }: { entryKey: string; version: Version }) {
  return (
    <>
      {version.empty && <Badge>{isLoose(entryKey) ? "Removed" : "Seed"}</Badge>}
      <Failing document={version.document} />
    </>
  );
}

export function when({ saved_at }: Version): string {
  return new Date(saved_at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

export function describe({ kind, width, height }: Stored): string {
  return `${kind === "world" ? "World" : "Battle map"}, ${width} × ${height}`;
}
