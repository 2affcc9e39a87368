// Does for Python what Pillow and zxing-cpp do on a computer: opens pictures, and reads QR codes.

import { download, downloadModule, nonFatal } from "./downloads.js";

// The longest side, in pixels, at which a picture is read as a city, searched for codes and shown.
const PHOTO_SIDE = 2000;
const QR_SIDE = 4200;
const PREVIEW_SIDE = 1100;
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
  const image = shrink(bitmap, QR_SIDE).image();
  const scale = width / image.width;
  /** @type {{ text: string, position: Record<string, { x: number, y: number }> }[]} */
  const symbols = await (await zxing).readBarcodes(image, QR_ONLY);
  return symbols.map(({ text, position }) => ({
    text,
    corners: CORNERS.map((corner) => [position[corner].x * scale, position[corner].y * scale]),
  }));
}

/** Draws it on white, shrunk to fit a side. @param {ImageBitmap} bitmap @param {number} longest */
function shrink(bitmap, longest) {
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
async function jpegUrl(canvas) {
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.7 });
  return new FileReaderSync().readAsDataURL(jpeg);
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
    if (!self.OffscreenCanvas) throw new Error("This browser cannot read photos. Update it.");
    const { width, height, data } = shrink(bitmap, PHOTO_SIDE).image();
    pictures.push({ width, height, symbols: await qrSymbols(bitmap, width) });
    previews.push(await jpegUrl(shrink(bitmap, PREVIEW_SIDE).canvas));
    parts.push(data);
    bitmap.close();
  }
  const pixels = new Uint8Array(await new Blob(parts).arrayBuffer());
  return { pages, pictures, pixels, previews };
}
