"""Seeded random choices."""

import random


class Dice(random.Random):
    def __init__(self, *seed):
        super().__init__(repr(seed))
        self.tastes = {}

    def chance(self, percent):
        return self.random() * 100 < percent

    def one_of(self, *choices):
        return self.choice(choices)

    def favoured(self, weights):
        """A key of `weights`. Each seed likes a few keys and all but shuns the others, so that what a kernel
        has at all it has often, and its statements meet on the same variables and buffers."""
        for key in weights:
            if key not in self.tastes:
                self.tastes[key] = self.one_of(0.02, 0.02, 0.3, 1, 1, 6)
        return self.choices(list(weights), [weight * self.tastes[key] for key, weight in weights.items()])[0]

    def liked(self, *choices):
        return self.favoured(dict.fromkeys(choices, 1))
