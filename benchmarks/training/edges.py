"""Trains the network that measures where a city's cards end: python -m benchmarks.training.edges

It needs PyTorch, 4 GB and about half an hour on two cores.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

import cv2
import numpy as np
import torch  # type: ignore[import-not-found]

from benchmarks.training import fit
from benchmarks.training.edge_samples import samples
from pnp.scan.network import WEIGHTS

_SCENES, _STEPS, _PACE = 7_000, 40_000, 1.2


def main() -> None:
    with ProcessPoolExecutor(initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        pictures, depths = zip(*chain.from_iterable(pool.map(samples, range(_SCENES), chunksize=50)), strict=True)
    strips = fit.Pool(np.array(pictures), np.array(depths))
    torch.manual_seed(0)
    model = fit.network("edges")
    fit.fit("edges", model, partial(fit.edges_batch, strips), strips, _STEPS, _PACE)
    fit.write(model, WEIGHTS / "edges.npz")


if __name__ == "__main__":
    main()
