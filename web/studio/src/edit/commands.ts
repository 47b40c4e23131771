import { type Edit, randomSeed } from "terrane";
import type { Step } from "../engine/piece";
import { work } from "../state";
import { messageOf, toast } from "../ui";

/** Takes one step on the open map. It gives undefined if the core refused, and tells the user why. */
export function perform(step: Step): { changed: boolean } | undefined {
  try {
    const current = work.peek();
    if (current?.variant.peek())
      throw new Error("variants follow from the bases; show the bases to edit them");
    return current && { changed: current.step(step) !== null };
  } catch (error) {
    toast(messageOf(error), "warn");
    return undefined;
  }
}

export const undo = () => void perform("undo");
export const redo = () => void perform("redo");

export function repair() {
  if (perform({ kind: "repair" })?.changed === false)
    toast("Repair found nothing that it can mend.");
}

export function reroll(stage: string) {
  perform({ kind: "reroll", stage, seed: randomSeed() } as Edit);
}
