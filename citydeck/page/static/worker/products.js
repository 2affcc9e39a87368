// Multiplies matrices for the photo reader. Pyodide's NumPy has no BLAS, and is several times slower at it.

/**
 * Fills `out` with the dot product of each of `rows` with each of `others`. It works on two rows
 * and four others at a time, so that each number that is loaded is used several times.
 * @param {Float32Array} rows @param {Float32Array} others @param {Float32Array} out
 * @param {number} height How many rows there are. @param {number} width How many others.
 * @param {number} length Of each.
 */
function multiply(rows, others, out, height, width, length) {
  for (let y = 0; y < height; y += 2) {
    // Past the last row or other, the last one is worked out again.
    const y1 = Math.min(y + 1, height - 1);
    const a = y * length;
    const b = y1 * length;
    for (let x = 0; x < width; x += 4) {
      const x1 = Math.min(x + 1, width - 1);
      const x2 = Math.min(x + 2, width - 1);
      const x3 = Math.min(x + 3, width - 1);
      const at0 = x * length;
      const at1 = x1 * length;
      const at2 = x2 * length;
      const at3 = x3 * length;
      let [a0, a1, a2, a3, b0, b1, b2, b3] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let k = 0; k < length; k += 1) {
        const upper = rows[a + k];
        const lower = rows[b + k];
        const other0 = others[at0 + k];
        const other1 = others[at1 + k];
        const other2 = others[at2 + k];
        const other3 = others[at3 + k];
        a0 += upper * other0;
        a1 += upper * other1;
        a2 += upper * other2;
        a3 += upper * other3;
        b0 += lower * other0;
        b1 += lower * other1;
        b2 += lower * other2;
        b3 += lower * other3;
      }
      out[y * width + x] = a0;
      out[y * width + x1] = a1;
      out[y * width + x2] = a2;
      out[y * width + x3] = a3;
      out[y1 * width + x] = b0;
      out[y1 * width + x1] = b1;
      out[y1 * width + x2] = b2;
      out[y1 * width + x3] = b3;
    }
  }
}

/** Python calls this with the rows, the others and the result, as NumPy arrays. @param {any[]} arrays */
export function dotProducts(...arrays) {
  const buffers = arrays.map((array) => array.getBuffer("f32"));
  const [rows, others, out] = buffers;
  multiply(rows.data, others.data, out.data, out.shape[0], out.shape[1], rows.shape[1]);
  for (const buffer of buffers) buffer.release();
}
