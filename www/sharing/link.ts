// Links that hold a whole puzzle and a moment of its search. docs/links.md has the format.

import { slices } from "../long-text.js";
import type { App } from "../state/context.js";
import { checkedView, mostBytes, upgradeText } from "../wasm/core.js";

const VERSION = 2;
/** Longer addresses are cut short by some browsers and most chat programs. */
const LONGEST_LINK = 80_000;
/** Room for the line that comes before the text. */
const HEADER_BYTES = 1 << 20;

class Refused extends Error {}

/** Gives up as soon as the bytes are too many for a link. */
async function pack(header: string, text: string): Promise<number[] | undefined> {
  const parts = slices(text);
  const plain = new ReadableStream<string>({
    start: (stream) => stream.enqueue(header),
    async pull(stream) {
      const { value } = await parts.next();
      value ? stream.enqueue(value) : stream.close();
    },
  });
  const packed = plain.pipeThrough(new TextEncoderStream()).pipeThrough(new CompressionStream("deflate")).getReader();
  const bytes: number[] = [];
  for (let read = await packed.read(); !read.done; read = await packed.read()) {
    if (((bytes.length + read.value.length) * 4) / 3 > LONGEST_LINK) {
      await packed.cancel();
      return undefined;
    }
    for (const byte of read.value) bytes.push(byte);
  }
  return bytes;
}

/** The fragment for this moment, or nothing if it would be too long. */
export async function makeFragment({ core, puzzle }: App): Promise<string | undefined> {
  const header = JSON.stringify({ view: core.query((page) => page.storedView()) });
  const bytes = await pack(`${header}\n`, puzzle.text.peek());
  if (!bytes) return undefined;
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpack(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  // Fed a little at a time, so that the limit is met before much is unpacked.
  const pieces = binary.match(/.{1,4096}/gs) ?? [];
  const packed = new ReadableStream<BufferSource>({
    pull(stream) {
      const piece = pieces.shift();
      piece ? stream.enqueue(Uint8Array.from(piece, (byte) => byte.charCodeAt(0))) : stream.close();
    },
  });
  let room = mostBytes() + HEADER_BYTES;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      room -= chunk.length;
      if (room < 0) throw new Error();
      stream.enqueue(chunk);
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit))
    .text()
    .catch((error) => {
      throw room < 0 ? new Refused(`This link unpacks to more than the limit of ${mostBytes() >> 20} MB.`) : error;
    });
}

/** Opens a link's fragment, or else runs `otherwise` and says what was wrong with it. */
export async function openLink(
  { puzzle, notice }: App,
  fragment: string,
  otherwise?: () => Promise<void>,
): Promise<void> {
  try {
    const [, version = "", base64 = ""] = /^#v(\d+)\.(.*)/.exec(fragment) ?? [];
    if (Number(version) > VERSION) throw new Refused("This link needs a newer version of Tumbleweed.");
    const unpacked = await unpack(base64);
    const headerEnd = unpacked.indexOf("\n");
    const { options = {}, view = {} } = JSON.parse(unpacked.slice(0, headerEnd));
    const linked = unpacked.slice(headerEnd + 1);
    puzzle.visit({ text: version === "1" ? upgradeText(linked, options) : linked }, checkedView(view));
  } catch (error) {
    await otherwise?.();
    notice.value = error instanceof Refused ? error.message : "This link is damaged. It may have been cut short.";
  }
}
