// Does for Python what Pillow and zxing-cpp do on a computer: opens pictures, and reads QR codes.

import { download, downloadModule, mendable } from "./downloads.js";

const PHOTO_SIDE = 2000; // Enough for the photo reader.
const CODE_SIDE = 4200;
const SHOWN_SIDE = 1100;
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

/** @param {ImageData} image @returns {Promise<string[]>} */
async function qrTexts(image) {
  zxing ??= startZxing().catch((error) => {
    zxing = undefined;
    throw mendable(error);
  });
  /** @type {{ text: string }[]} */
  const symbols = await (await zxing).readBarcodes(image, QR_ONLY);
  return symbols.map(({ text }) => text);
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

/** @param {Blob[]} pages */
async function seePages(pages) {
  const codes = [];
  for (const page of pages) {
    const bitmap = await createImageBitmap(page);
    codes.push(...(await qrTexts(drawn(bitmap, CODE_SIDE).image())));
    bitmap.close();
  }
  return { codes, pixels: new Uint8Array(), picture: "" };
}

/**
 * What a picture or a PDF's pages hold. Nothing, for any other kind of file.
 * @param {Blob} file @param {Blob[]} [pages]
 */
export async function see(file, pages) {
  if (pages) return seePages(pages);
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  if (!self.OffscreenCanvas) throw new Error("This browser cannot read photos. Update it.");
  const codes = await qrTexts(drawn(bitmap, CODE_SIDE).image());
  const { width, height, data: pixels } = drawn(bitmap, PHOTO_SIDE).image();
  const picture = await dataAddress(drawn(bitmap, SHOWN_SIDE).canvas);
  bitmap.close();
  return { codes, width, height, pixels, picture };
}
