// Encodes canvases, one above the other, as the frames of a looping GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

function stacked(contexts: CanvasRenderingContext2D[]): Uint8Array {
  const parts = contexts.map((it) => it.getImageData(0, 0, it.canvas.width, it.canvas.height).data);
  const rgba = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    rgba.set(part, at);
    at += part.length;
  }
  return rgba;
}

export class GifWriter {
  #gif = GIFEncoder();
  #previous?: Uint32Array;

  /** The canvases are of one width. `delay` is in milliseconds. */
  add(contexts: [CanvasRenderingContext2D, ...CanvasRenderingContext2D[]], delay: number): void {
    const [rgba, { width }, previous] = [stacked(contexts), contexts[0].canvas, this.#previous];
    const palette = quantize(rgba, 255);
    const indices = applyPalette(rgba, palette);
    // Pixels that did not change are left clear, which makes the file several times smaller.
    const pixels = new Uint32Array(rgba.buffer);
    for (let at = 0; previous && at < pixels.length; at++)
      if (pixels[at] === previous[at]) indices[at] = palette.length;
    this.#gif.writeFrame(indices, width, pixels.length / width, {
      palette: [...palette, [0, 0, 0]],
      transparent: previous !== undefined,
      transparentIndex: palette.length,
      dispose: 1,
      delay,
    });
    this.#previous = pixels;
  }

  finish(): Blob {
    this.#gif.finish();
    return new Blob([this.#gif.bytes()], { type: "image/gif" });
  }
}
