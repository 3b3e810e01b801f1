"""SOAP (Vyas et al., 2024): Adam in the eigenbasis of Shampoo's preconditioner."""

import torch

_MOMENTUM, _MEMORY, _WEIGHT_DECAY = 0.9, 0.99, 0.01


class Soap:
    """The optimiser of one matrix, which it changes in place."""

    def __init__(self, matrix):
        self._matrix, self._steps = matrix, 0
        self._mean, self._squares = torch.zeros_like(matrix), torch.zeros_like(matrix)
        self._covariances = [torch.zeros(size, size) for size in matrix.shape]
        self._bases = [torch.eye(size) for size in matrix.shape]

    def step(self, gradient, rate):
        self._covariances[0].addmm_(gradient, gradient.T, beta=_MEMORY)
        self._covariances[1].addmm_(gradient.T, gradient, beta=_MEMORY)
        if self._steps % (10 if self._steps < 200 else 40) == 0:
            self._update_bases()
        self._steps += 1
        left, right = self._bases
        self._mean.lerp_(gradient, 1 - _MOMENTUM)
        self._squares.lerp_((left.T @ gradient @ right).square(), 1 - _MEMORY)
        spread = self._squares.sqrt()
        direction = (left.T @ self._mean @ right) / (spread + 1e-3 * spread.mean() + 1e-12)
        unbiased = (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        self._matrix.addmm_(
            left, direction @ right.T, beta=1 - rate * _WEIGHT_DECAY, alpha=-rate * unbiased
        )

    def _update_bases(self):
        """One step of power iteration, with the largest eigenvalues first."""
        for axis, covariance in enumerate(self._covariances):
            basis = self._bases[axis]
            image = covariance @ basis
            eigenvalues = (basis * image).sum(0)
            order = eigenvalues.argsort(descending=True, stable=True)
            self._squares = self._squares.index_select(axis, order)
            image = image / (eigenvalues.max() + 1e-30) + 1e-7 * basis
            self._bases[axis] = torch.linalg.qr(image[:, order]).Q
