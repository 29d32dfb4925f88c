"""A stand-in for the reading models that finds everything equally entailed."""

import numpy as np


class Entailing:
    name = "scripted"

    def __init__(self, chance=1.0):
        self.chance, self.asked = chance, []

    def infer(self, pairs):
        self.asked += pairs
        return np.array([(self.chance, 1 - self.chance, 0)] * len(pairs), np.float32)
