"""Trains the network that notices things on the city: python -m benchmarks.training.obstacles

It needs PyTorch, 10 GB and about an hour on two cores.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import cv2
import numpy as np
import torch  # type: ignore[import-not-found]

from benchmarks.training import fit
from benchmarks.training.obstacle_samples import sample
from pnp.scan.network import WEIGHTS

_SCENES, _CROPS_OF_A_SCENE, _STEPS, _PACE = 18_000, 6, 30_000, 1.2


def main() -> None:
    with ProcessPoolExecutor(initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        samples = [one for one in pool.map(sample, range(_SCENES), chunksize=50) if one]
    scenes = np.repeat(np.arange(len(samples)), _CROPS_OF_A_SCENE)
    places = np.c_[scenes, np.random.default_rng(0).random((len(scenes), 2))]
    crops = fit.Pool(places, scenes)
    torch.manual_seed(0)
    model = fit.network("obstacles")
    fit.fit("obstacles", model, partial(fit.obstacles_batch, samples, crops), crops, _STEPS, _PACE)
    fit.write(model, WEIGHTS / "obstacles.npz")


if __name__ == "__main__":
    main()
