import assert from "node:assert/strict";
import { type ErrorCode, type MapDocument, TerraneError, type Viewport } from "terrane";

/** Asserts that `attempt` fails with a typed error, and gives it. */
export async function refused(attempt: () => unknown, code: ErrorCode, message: RegExp) {
  const error = await Promise.resolve()
    .then(attempt)
    .then(
      () => assert.fail("it was not refused"),
      (error: unknown) => error,
    );
  assert.ok(error instanceof TerraneError, String(error));
  assert.equal(error.code, code, error.message);
  assert.match(error.message, message);
  return error;
}

/** Compares buffers without the difference that `assert` would take minutes to print. */
export function same(one: ArrayBufferView, other: ArrayBufferView): boolean {
  const bytes = (view: ArrayBufferView) =>
    Buffer.from(view.buffer, view.byteOffset, view.byteLength);
  return bytes(one).equals(bytes(other));
}

export function whole(map: Pick<MapDocument, "extent">, zoom: number): Viewport {
  const [width, height] = [map.extent.width * zoom, map.extent.height * zoom];
  return { left: 0, top: 0, zoom, width: Math.round(width), height: Math.round(height) };
}

export function first<T>(items: readonly T[]): T {
  return items[0] ?? assert.fail("the list is empty");
}
