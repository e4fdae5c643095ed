// Turns a picture of a maze into a grid, at a cell size and a threshold that the viewer can correct.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { newContext } from "../board/canvas.js";
import { useApp } from "../state/context.js";
import { CoreBitmap, type Tracing } from "../wasm/core.js";
import "./tracer.css";

/** As many as a board may have cells. */
const MOST_PIXELS = 25_000_000;

async function decode(file: File): Promise<CoreBitmap> {
  const image = await createImageBitmap(file);
  const [context, { width, height }] = [newContext(), image];
  if (width * height > MOST_PIXELS) throw new Error("it is past the limit of 25 million pixels");
  Object.assign(context.canvas, { width, height });
  context.drawImage(image, 0, 0);
  return new CoreBitmap(new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width);
}

function trace(bitmap: CoreBitmap, tracing: Tracing): { text?: string; problem?: string } {
  try {
    return { text: bitmap.trace(tracing) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** A pixel for each cell. */
function drawGrid(canvas: HTMLCanvasElement, rows: string[]): void {
  const image = new ImageData(rows[0]?.length ?? 1, rows.length || 1);
  const pixels = new Uint32Array(image.data.buffer);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) pixels[y * row.length + x] = row[x] === "#" ? 0xff_26_1b_16 : 0xff_ff_ff_ff;
  });
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

function Dialog({ file, bitmap, onClose }: { file: File; bitmap: CoreBitmap; onClose: () => void }) {
  const { paste } = useApp().puzzle;
  const [dialog, canvas] = [useRef<HTMLDialogElement>(null), useRef<HTMLCanvasElement>(null)];
  const tracing = useSignal(useMemo(() => bitmap.suggest(), []));
  const address = useMemo(() => URL.createObjectURL(file), []);
  const { text, problem } = useMemo(() => trace(bitmap, tracing.value), [tracing.value]);
  const [size = "", ...rows] = text?.split("\n") ?? [];
  const change = (changed: Partial<Tracing>) => {
    tracing.value = { ...tracing.value, ...changed };
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => URL.revokeObjectURL(address);
  }, []);
  useLayoutEffect(() => drawGrid(canvas.current as HTMLCanvasElement, rows), [text]);
  const { cell, threshold, isTrimmed } = tracing.value;
  return (
    <dialog ref={dialog} class="tracer" aria-label="A maze from a picture" onClose={onClose}>
      <form method="dialog" onSubmit={() => text && paste(text)}>
        <h2>A maze from a picture</h2>
        <div class="pair">
          <figure>
            <img src={address} alt={file.name} />
            <figcaption>Your picture</figcaption>
          </figure>
          <figure>
            <canvas ref={canvas} role="img" aria-label="The traced grid" />
            <figcaption class={problem && "bad"}>{problem ?? `${size.replace(" ", " rows, ")} columns`}</figcaption>
          </figure>
        </div>
        <label class="field">
          Cell size, in pixels
          <input
            type="number"
            min={1}
            step="any"
            defaultValue={cell}
            onInput={({ currentTarget }) =>
              currentTarget.valueAsNumber >= 1 && change({ cell: currentTarget.valueAsNumber })
            }
          />
        </label>
        <label class="field">
          <span>Threshold: darker than {threshold} is wall</span>
          <input
            type="range"
            min={1}
            max={255}
            value={threshold}
            onInput={({ currentTarget }) => change({ threshold: currentTarget.valueAsNumber })}
          />
        </label>
        <label class="row">
          <input type="checkbox" checked={isTrimmed} onChange={() => change({ isTrimmed: !isTrimmed })} />
          Leave out the light margin
        </label>
        <div class="row">
          <button type="submit" class="primary" disabled={!text}>
            Use this grid
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}

export function Tracer({ file }: { file: File }) {
  const { puzzle, notice } = useApp();
  const bitmap = useSignal<CoreBitmap>();
  const close = () => {
    puzzle.picture.value = undefined;
  };
  useEffect(() => {
    decode(file).then(
      (decoded) => {
        bitmap.value = decoded;
      },
      (error: Error) => {
        notice.value = `${file.name} could not be traced: ${error.message.replace(/\.$/, "")}.`;
        close();
      },
    );
    return () => bitmap.peek()?.free();
  }, []);
  return bitmap.value ? <Dialog file={file} bitmap={bitmap.value} onClose={close} /> : null;
}
