// Multiplies matrices for the photo reader. Pyodide's NumPy has no BLAS, and is several times slower at it.

const PAGE = 65536;
const FLOAT = Float32Array.BYTES_PER_ELEMENT;

/**
 * A function that fills `results` with the dot product of each of `rows` with each of `others`.
 * @param {BufferSource} binary products.wasm
 */
export async function multiplier(binary) {
  const { instance } = await WebAssembly.instantiate(binary);
  const { memory, multiply } = /** @type {any} */ (instance.exports);
  /** @param {Float32Array} rows @param {Float32Array} others @param {number} length Of each. @param {Float32Array} results */
  return (rows, others, length, results) => {
    const end = rows.length + others.length;
    const first = end + 4 * length; // The room that products.wat asks for.
    const lacking = FLOAT * (first + results.length + 3) - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
    const numbers = new Float32Array(memory.buffer);
    numbers.set(rows);
    numbers.set(others, rows.length);
    numbers.fill(0, end, first);
    multiply(FLOAT * rows.length, FLOAT * end, FLOAT * length, FLOAT * first);
    results.set(numbers.subarray(first, first + results.length));
  };
}
