// Encodes canvases, one above the other, as the frames of a looping GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

export interface GifOptions {
  /** In a frame, and at most 255. Fewer make a smaller file. */
  colours: number;
  /** The camera moves, so each frame is written whole. Patches in slightly different colours would leave trails. */
  isMoving?: boolean;
}

export class GifWriter {
  readonly #gif = GIFEncoder();
  readonly #options: GifOptions;
  /** Each pixel as it was last written. No canvas has the clear ones that it begins with. */
  #shown?: Uint32Array;
  /** Room for the places of the pixels that a frame changes, and for their colours. */
  #places = new Uint32Array();
  #colours = new Uint32Array();

  constructor(options: GifOptions) {
    this.#options = options;
  }

  /** Notes the pixels that differ from those shown, and returns how many there are. */
  #findChanges(parts: Uint32Array[], shown: Uint32Array): number {
    const [places, colours] = [this.#places, this.#colours];
    let [count, place] = [0, 0];
    for (const pixels of parts) {
      for (let nth = 0; nth < pixels.length; nth++, place++) {
        const colour = pixels[nth] as number;
        if (colour === shown[place]) continue;
        shown[place] = colours[count] = colour;
        places[count++] = place;
      }
    }
    return count;
  }

  /**
   * The canvases are opaque, of one width, and the same size in every frame. `delay` is in milliseconds.
   * Only the pixels that changed are matched to a palette. The rest are left clear, which also shrinks the file.
   */
  add(contexts: [CanvasRenderingContext2D, ...CanvasRenderingContext2D[]], delay: number): void {
    const { width } = contexts[0].canvas;
    const parts = contexts.map((it) => new Uint32Array(it.getImageData(0, 0, width, it.canvas.height).data.buffer));
    const size = parts.reduce((sum, part) => sum + part.length, 0);
    const isFirst = !this.#shown;
    if (isFirst) [this.#places, this.#colours] = [new Uint32Array(size), new Uint32Array(size)];
    this.#shown ??= new Uint32Array(size);

    if (this.#options.isMoving) this.#shown.fill(0);
    const count = this.#findChanges(parts, this.#shown);
    const changed = new Uint8Array(this.#colours.slice(0, count).buffer);
    const palette = count > 0 ? quantize(changed, this.#options.colours) : [];
    const [matched, indices] = [applyPalette(changed, palette), new Uint8Array(size).fill(palette.length)];
    for (let nth = 0; nth < count; nth++) indices[this.#places[nth] as number] = matched[nth] as number;
    this.#gif.writeFrame(indices, width, size / width, {
      palette: [...palette, [0, 0, 0]],
      transparent: !isFirst,
      transparentIndex: palette.length,
      dispose: 1,
      delay,
    });
  }

  finish(): Blob {
    this.#gif.finish();
    return new Blob([this.#gif.bytes()], { type: "image/gif" });
  }
}
