import type { Work } from "../state";

export function ReliefView(_: { current: Work }) {
  return null;
}
