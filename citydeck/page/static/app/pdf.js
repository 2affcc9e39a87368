// Draws a PDF's pages with PDF.js, for the app to look for a QR code in them.

import { catalogue } from "../state/catalogue.js";

const PAGE_PIXELS = 2000;
const LIBRARY = new URL("../../lib/pdfjs/", import.meta.url).href;

/** @param {any} page @returns {Promise<Blob>} */
async function drawPage(page) {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: PAGE_PIXELS / Math.max(width, height) });
  const canvas = new OffscreenCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  const canvasContext = canvas.getContext("2d", { willReadFrequently: true });
  await page.render({ canvasContext, viewport }).promise;
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

/** @param {Blob} file */
export async function drawPages(file) {
  const pdfjs = await import(`${LIBRARY}pdf.js`).catch(() => {
    throw new Error("The PDF reader could not be downloaded. Check the connection.");
  });
  pdfjs.GlobalWorkerOptions.workerSrc = `${LIBRARY}pdf.worker.js`;
  const task = pdfjs.getDocument({ data: await file.arrayBuffer(), isEvalSupported: false });
  try {
    const pdf = await task.promise.catch(() => {
      throw new Error("This PDF is damaged or has a password. Save it again without one.");
    });
    if (pdf.numPages > catalogue.pdf_pages) {
      throw new Error(`The PDF is longer than the limit of ${catalogue.pdf_pages} pages.`);
    }
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number += 1) {
      pages.push(await drawPage(await pdf.getPage(number)));
    }
    return pages;
  } finally {
    task.destroy();
  }
}
