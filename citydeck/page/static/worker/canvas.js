// Draws pictures at a size that every browser allows. The page and the worker both use this.

/** Older iOS refuses a canvas of more than this many pixels squared. */
export const MAX_SIDE = 4096;

/** Draws it on white, shrunk to fit a side. @param {ImageBitmap | OffscreenCanvas} bitmap @param {number} longest */
export function shrink(bitmap, longest = MAX_SIDE) {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.min(longest, Math.ceil(side * scale)),
  );
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return {
    canvas,
    pixels: () => pen.getImageData(0, 0, width, height),
    /** @param {number} quality From 0 to 1. */
    jpeg: (quality) => canvas.convertToBlob({ type: "image/jpeg", quality }),
  };
}
