"""The app's own matrix product agrees with NumPy's."""

import numpy as np

from tests.helpers import ROOT

WORKER = ROOT / "citydeck/page/static/worker"
_MULTIPLY = """async ([source, binary, cases]) => {
  const { multiplier } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const multiply = await multiplier(new Uint8Array(binary));
  return cases.map(([rows, others]) => {
    const results = new Float32Array(rows.length * others.length);
    multiply(new Float32Array(rows.flat()), new Float32Array(others.flat()), rows[0].length, results);
    return [...results];
  });
}"""


def test_sizes_that_are_no_multiples_of_four_and_more_than_a_page_of_memory(browser):
    rng, sizes = np.random.default_rng(0), [(1, 1, 1), (130, 131, 3), (3, 4, 8), (2, 5, 27), (7, 2, 6)]
    cases = [(rng.normal(size=(rows, length)), rng.normal(size=(others, length))) for rows, others, length in sizes]
    source, binary = (WORKER / "products.js").read_text("utf-8"), [*(WORKER / "products.wasm").read_bytes()]
    with browser.new_page() as page:
        results = page.evaluate(_MULTIPLY, [source, binary, [[one.tolist() for one in case] for case in cases]])
    for (rows, others), result in zip(cases, results, strict=True):
        np.testing.assert_allclose(result, (rows @ others.T).ravel(), atol=1e-4)
