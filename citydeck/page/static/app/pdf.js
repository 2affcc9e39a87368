// Opens a PDF with PDF.js: each page as it prints, its words, and the pictures that lie on it.

import { catalogue, t } from "../state/catalogue.js";
import { MAX_SIDE, shrink } from "../worker/canvas.js";

const PAGE_SIDE = 2000; // A page is drawn with this many pixels on its long side.
const MIN_PHOTO_SIDE = 400; // A smaller picture is taken for a logo.
const JPEG_QUALITY = 0.95;
const BYTES_PER_PIXEL = 4;
const LIBRARY = new URL("../../lib/pdfjs/", import.meta.url).href;

/** @param {any} page @returns {Promise<Blob>} */
async function drawPage(page) {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: PAGE_SIDE / Math.max(width, height) });
  const canvas = new OffscreenCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  const canvasContext = canvas.getContext("2d", { willReadFrequently: true });
  await page.render({ canvasContext, viewport }).promise;
  return canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
}

/** The page's text, and the remarks that were typed onto it later. @param {any} page */
async function wordsOn(page) {
  /** @type {{ str: string, hasEOL: boolean }[]} */
  const items = [];
  // PDF.js's getTextContent reads this stream with `for await`, which Safari before 27 cannot.
  const reader = page.streamTextContent().getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    items.push(...chunk.value.items);
  }
  /** @type {{ subtype: string, contentsObj?: { str: string } }[]} */
  const annotations = await page.getAnnotations({ intent: "any" });
  const typed = annotations.filter(({ subtype }) => subtype !== "Popup"); // A popup repeats its note.
  return {
    text: items.map(({ str, hasEOL }) => (hasEOL ? `${str}\n` : str)).join(""),
    remarks: typed.map(({ contentsObj }) => contentsObj?.str ?? "").join("\n"),
  };
}

/**
 * The page's photos. Where PDF.js gives no bitmap, the whole page stands in.
 * @param {any} pdfjs @param {any} page @param {Blob} wholePage @returns {Promise<Blob[]>}
 */
async function picturesOn(pdfjs, page, wholePage) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const pictures = new Set();
  for (const [at, operator] of fnArray.entries()) {
    if (operator !== pdfjs.OPS.paintImageXObject) continue;
    const [id, width, height] = argsArray[at];
    if (Math.max(width, height) < MIN_PHOTO_SIDE) continue;
    const store = id.startsWith("g_") ? page.commonObjs : page.objs;
    const image = await new Promise((resolve) => store.get(id, resolve));
    // In Chromium, PDF.js gives a JPEG as a VideoFrame, which has no `width`.
    const bitmap = image?.bitmap && (await createImageBitmap(image.bitmap));
    pictures.add(bitmap ? await shrink(bitmap).jpeg(JPEG_QUALITY) : wholePage);
  }
  return [...pictures];
}

/** @param {Blob} file */
export async function openPdf(file) {
  const limit = catalogue.pdf_pages;
  const pdfjs = await import(`${LIBRARY}pdf.js`).catch(() => {
    throw new Error(t("The PDF reader could not be downloaded. Check the connection."));
  });
  pdfjs.GlobalWorkerOptions.workerSrc = `${LIBRARY}pdf.worker.js`;
  const task = pdfjs.getDocument({
    data: await file.arrayBuffer(),
    isEvalSupported: false,
    canvasMaxAreaInBytes: MAX_SIDE ** 2 * BYTES_PER_PIXEL,
  });
  try {
    const pdf = await task.promise.catch(() => {
      throw new Error(t("This PDF is damaged or has a password. Save it again without one."));
    });
    if (pdf.numPages > limit) {
      throw new Error(t("The PDF is longer than the limit of {limit} pages.", { limit }));
    }
    const pages = [];
    const pictures = [];
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const page = await pdf.getPage(number);
      const image = await drawPage(page);
      pages.push({ image, ...(await wordsOn(page)) });
      if (pictures.push(...(await picturesOn(pdfjs, page, image))) > limit) {
        throw new Error(t("The PDF holds more pictures than the limit of {limit}.", { limit }));
      }
      page.cleanup();
    }
    return { pages, pictures };
  } finally {
    task.destroy();
  }
}
