// Does for Python what Pillow and zxing-cpp do on a computer: opens pictures, and reads QR codes.

import { shrink } from "./canvas.js";
import { download, downloadModule, nonFatal } from "./downloads.js";

// The longest side, in pixels, at which a picture is read as a city, and at which it is shown.
const PHOTO_SIDE = 2000;
const PREVIEW_SIDE = 1100;
const PREVIEW_QUALITY = 0.7;
const CORNERS = ["topLeft", "topRight", "bottomRight", "bottomLeft"];
const QR_ONLY = { formats: ["QRCode"], tryHarder: true };

/** @type {Promise<any> | undefined} */
let zxing;

async function startZxing() {
  const [reader, wasmBinary] = await Promise.all([
    downloadModule("lib/zxing/reader/index.js"),
    download("lib/zxing/zxing_reader.wasm"),
  ]);
  // Given the binary, it does not look for one on another host.
  await reader.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
  return reader;
}

/** Its QR codes, with corners scaled to this width. @param {ImageBitmap} bitmap @param {number} width */
async function qrSymbols(bitmap, width) {
  zxing ??= startZxing().catch((error) => {
    zxing = undefined;
    throw nonFatal(error);
  });
  const image = shrink(bitmap).pixels();
  const scale = width / image.width;
  /** @type {{ text: string, position: Record<string, { x: number, y: number }> }[]} */
  const symbols = await (await zxing).readBarcodes(image, QR_ONLY);
  return symbols.map(({ text, position }) => ({
    text,
    corners: CORNERS.map((corner) => [position[corner].x * scale, position[corner].y * scale]),
  }));
}

/** A Blob could do this, but it sends its bytes through another process. @param {Uint8ClampedArray[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** @typedef {{ pages: { image: Blob, text: string, remarks: string }[], pictures: Blob[] }} Pdf */

/**
 * The pixels, previews and QR codes of a picture or a PDF. Undefined for any other kind of file.
 * @param {Blob} file @param {Pdf} [pdf]
 */
export async function decode(file, pdf) {
  const pages = [];
  for (const { image, ...words } of pdf?.pages ?? []) {
    const bitmap = await createImageBitmap(image);
    pages.push({ symbols: await qrSymbols(bitmap, bitmap.width), ...words });
    bitmap.close();
  }
  const pictures = [];
  const previews = [];
  const parts = [];
  for (const picture of pdf?.pictures ?? [file]) {
    const bitmap = await createImageBitmap(picture).catch(() => undefined);
    if (!bitmap) return undefined;
    const photo = shrink(bitmap, PHOTO_SIDE);
    const { width, height, data } = photo.pixels();
    pictures.push({ width, height, symbols: await qrSymbols(bitmap, width) });
    const preview = await shrink(photo.canvas, PREVIEW_SIDE).jpeg(PREVIEW_QUALITY);
    previews.push(new FileReaderSync().readAsDataURL(preview));
    parts.push(data);
    bitmap.close();
  }
  return { pages, pictures, pixels: joined(parts), previews };
}
