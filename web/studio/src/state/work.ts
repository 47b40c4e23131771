import { batch, signal } from "@preact/signals";
import type { AtlasSummary, Change, Legend, Report, Summary } from "terrane";
import { overviewOf, type Piece, planeOf, type Step, take, toFiles } from "../engine/piece";
import { clerk, everywhere } from "../engine/replicas";
import { attempt } from "../ui";
import type { Plane } from "../viewer/camera";
import { Chore } from "./chore";
import { DraftKeeper, type DraftRecord } from "./drafts";

/** During a stroke, these leave the processor to the picture. */
const REST_MS = { saving: 250, checking: 80 };

export interface WorkOptions {
  /** For people, and for the files that it is downloaded as. */
  name: string;
  /** Plain data that stays with the work, also over a reload, such as its place in a library. */
  link?: unknown;
  /** The draft that it goes on from. */
  draft?: DraftRecord;
}

/** The open map or atlas, with all that is known about it. */
export class Work {
  readonly name;
  readonly link;
  readonly plane: Plane;
  readonly legend: Legend;
  /** Grows with each edit, undo and redo. Read it to be told of them. */
  readonly revision = signal(0);
  /** These three follow an edit as soon as a Worker has worked them out. */
  readonly summary;
  readonly overview;
  readonly report = signal<Report>();
  /** The faction whose variants of an atlas are shown, in place of its bases. */
  readonly variant = signal<string>();
  /** Whether it differs from what was opened, or last saved for good. */
  readonly edited;
  /** How it stands in the browser's storage. */
  readonly stored = signal<"saving" | "saved" | "failed">("saving");
  readonly keeper: DraftKeeper;
  /** Told at once of each change. */
  onChange: (change: Change) => void = () => {};

  private baseline: string;
  private closed = false;
  private readonly saving = new Chore(() => this.save(), REST_MS.saving);
  private readonly checking = new Chore(
    () => attempt("The check failed", () => this.check()),
    REST_MS.checking,
  );

  /** Use `open`. Read `piece` freely, but change it only through `step`. */
  constructor(
    readonly piece: Piece,
    { name, link, draft }: WorkOptions,
  ) {
    void attempt("The map cannot be shown", () => everywhere("open", toFiles(piece)));
    this.name = signal(name);
    this.link = signal(link);
    this.plane = planeOf(piece);
    this.legend = piece.legend;
    this.summary = signal<Summary | AtlasSummary>(piece.summary);
    this.overview = signal(overviewOf(piece));
    this.baseline = draft?.baseline ?? piece.fingerprint;
    this.edited = signal(this.baseline !== piece.fingerprint);
    this.keeper = new DraftKeeper(draft);
    this.refresh();
  }

  /** The share code, if the map has one. */
  get code(): string | undefined {
    const summary = this.summary.value;
    return ("code" in summary && !this.edited.value && summary.code) || undefined;
  }

  /** Whether `report` is of an earlier state. */
  get isChecking(): boolean {
    return this.checking.busy.value;
  }

  /** Applies an edit, undoes or redoes. It throws if the core refuses, and nothing changes. */
  step(step: Step): Change | null {
    if (this.closed) return null;
    const change = take(this.piece, step);
    // Also when nothing changed, as the step may have begun a new entry of the history.
    void attempt("The picture is out of date", () => everywhere("step", step));
    if (!change) return null;
    batch(() => {
      this.revision.value += 1;
      this.edited.value = true;
      this.refresh();
    });
    this.onChange(change);
    return change;
  }

  async showVariant(faction: string | undefined) {
    const varied = everywhere("vary", faction);
    this.variant.value = faction;
    this.checking.request();
    await varied;
  }

  /** Says that the content with `fingerprint` is now kept elsewhere, so it needs no draft. */
  markSaved(fingerprint: string, { name, link }: Partial<WorkOptions> = {}) {
    this.baseline = fingerprint;
    batch(() => {
      this.name.value = name ?? this.name.value;
      this.link.value = link ?? this.link.value;
      this.edited.value = this.piece.fingerprint !== fingerprint;
    });
    this.saving.request();
  }

  rename(name: string) {
    this.name.value = name;
    this.saving.request();
  }

  /** Resolves when the latest state is stored, or storing it has failed. */
  settled(): Promise<void> {
    return this.saving.idle();
  }

  /** The Workers are about to hold another map. */
  close() {
    this.closed = true;
    this.piece.free();
  }

  private refresh() {
    this.stored.value = "saving";
    this.saving.request();
    this.checking.request();
  }

  private async check() {
    if (this.closed) return;
    const fresh = this.report.peek() === undefined && this.revision.peek() === 0;
    const [report, overview] = await Promise.all([
      clerk.run("check"),
      fresh || clerk.run("overview"),
    ]);
    batch(() => {
      this.report.value = report;
      if (overview !== true) this.overview.value = overview;
    });
  }

  private async save() {
    if (this.closed) return;
    const revision = this.revision.peek();
    try {
      const { summary, files } = await clerk.run("pack");
      const edited = summary.fingerprint !== this.baseline;
      batch(() => {
        this.summary.value = summary;
        if (revision === this.revision.peek()) this.edited.value = edited;
      });
      const [name, link, overview] = [this.name.peek(), this.link.peek(), this.overview.peek()];
      await this.keeper.keep({ name, link, overview, edited, baseline: this.baseline }, files);
      if (revision === this.revision.peek()) this.stored.value = "saved";
    } catch {
      // Storage is full or forbidden. The status bar says so, and closing the work asks first.
      this.stored.value = "failed";
    }
  }
}
