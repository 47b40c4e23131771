import { useLayoutEffect, useRef } from "preact/hooks";

/** Shows pixels that the core drew. It is decoration: name what it shows beside it. */
export function Picture({ image }: { image: ImageData }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(image, 0, 0), [image]);
  return <canvas ref={canvas} width={image.width} height={image.height} />;
}
