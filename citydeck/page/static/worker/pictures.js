// Does for Python what Pillow and zxing-cpp do on a computer: opens pictures, and reads QR codes.

import { download, downloadModule, mendable } from "./downloads.js";

const PHOTO_SIDE = 2000; // Enough for the photo reader.
const CODE_SIDE = 4200;
const SHOWN_SIDE = 1100;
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

/** @param {ImageBitmap} bitmap @param {number} width Of the picture that the corners are to be in. */
async function symbolsIn(bitmap, width) {
  zxing ??= startZxing().catch((error) => {
    zxing = undefined;
    throw mendable(error);
  });
  const image = drawn(bitmap, CODE_SIDE).image();
  const scale = width / image.width;
  /** @type {{ text: string, position: Record<string, { x: number, y: number }> }[]} */
  const symbols = await (await zxing).readBarcodes(image, QR_ONLY);
  return symbols.map(({ text, position }) => ({
    text,
    corners: CORNERS.map((corner) => [position[corner].x * scale, position[corner].y * scale]),
  }));
}

/** On white, and no longer than `longest`. @param {ImageBitmap} bitmap @param {number} longest */
function drawn(bitmap, longest) {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return { canvas, image: () => pen.getImageData(0, 0, width, height) };
}

/** @param {OffscreenCanvas} canvas */
async function dataAddress(canvas) {
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.7 });
  return new FileReaderSync().readAsDataURL(jpeg);
}

/** @typedef {{ pages: { drawn: Blob, text: string, remarks: string }[], pictures: Blob[] }} Pdf */

/** @param {Pdf["pages"][number]} page */
async function seePage({ drawn, ...words }) {
  const bitmap = await createImageBitmap(drawn);
  const symbols = await symbolsIn(bitmap, bitmap.width);
  bitmap.close();
  return { symbols, ...words };
}

/**
 * What a picture or a PDF holds. Nothing, for any other kind of file.
 * @param {Blob} file @param {Pdf} [pdf]
 */
export async function see(file, pdf) {
  const pages = [];
  for (const page of pdf?.pages ?? []) pages.push(await seePage(page));
  const pictures = [];
  const shown = [];
  const parts = [];
  for (const picture of pdf?.pictures ?? [file]) {
    const bitmap = await createImageBitmap(picture).catch(() => undefined);
    if (!bitmap) return undefined;
    if (!self.OffscreenCanvas) throw new Error("This browser cannot read photos. Update it.");
    const { width, height, data } = drawn(bitmap, PHOTO_SIDE).image();
    pictures.push({ width, height, symbols: await symbolsIn(bitmap, width) });
    shown.push(await dataAddress(drawn(bitmap, SHOWN_SIDE).canvas));
    parts.push(data);
    bitmap.close();
  }
  const pixels = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let start = 0;
  for (const part of parts) {
    pixels.set(part, start);
    start += part.length;
  }
  return { pages, pictures, pixels, shown };
}
