"""Removes the attention heads and feed-forward units that the loss would miss least.

This is the Optimal Brain Surgeon (Hassibi and Stork 1993), on whole inputs of each block's last
product: what is removed is made up for from the inputs that stay. An error in the product is
weighed by the loss's gradients there, so all blocks can compete for one budget.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, islice

import torch
from torch import Tensor, nn

from training.encoder.network import HEAD_WIDTH, WIDTH, Layer, Network

# Matrix kernels work on 16 columns at a time.
_UNIT_STEP = 16
_DAMPING = 1e-3


@dataclass
class _Block:
    """Two products, of which `first` feeds `last` through `copies` stacked sets of outputs."""

    first: nn.Linear
    last: nn.Linear
    copies: int
    group: int
    """How many inputs of `last` must go together."""

    def __post_init__(self) -> None:
        size = self.last.in_features
        self.count, self.sum, self.products = 0, torch.zeros(size), torch.zeros(size, size)
        self.gradients = torch.zeros(WIDTH, WIDTH)

    def watch(self, _: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> None:
        def record(gradient: Tensor) -> None:
            real = gradient.any(dim=-1)  # Padding has no gradient.
            seen, felt = inputs[0].detach()[real], gradient[real]
            self.count += len(seen)
            self.sum += seen.sum(0)
            self.products += seen.T @ seen
            self.gradients += felt.T @ felt

        output.register_hook(record)

    def covariance(self) -> Tensor:
        mean = self.sum / self.count
        found = (self.products / self.count - mean[:, None] * mean).double()
        return found + _DAMPING * found.diagonal().mean() * torch.eye(len(found))

    def removals(self) -> Iterator[tuple[list[int], float]]:
        """Inputs in the order that they should go, with the loss that each lot costs."""
        inverse = torch.linalg.inv(self.covariance())
        weight = self.last.weight.double()
        worth = weight.T @ self.gradients.double() @ weight
        groups = list(torch.arange(len(inverse)).view(-1, self.group))
        step = max(1, _UNIT_STEP // self.group)
        while len(groups) > step:
            index = torch.stack(groups)
            rows, columns = index[:, :, None], index[:, None, :]
            costs = (torch.linalg.inv(inverse[rows, columns]) * worth[rows, columns]).sum((1, 2))
            chosen = costs.argsort()[:step].tolist()
            gone = index[chosen].flatten()
            groups = [group for n, group in enumerate(groups) if n not in chosen]
            own = torch.linalg.inv(inverse[gone][:, gone])
            yield gone.tolist(), float((own * worth[gone][:, gone]).sum())
            shift = own @ inverse[gone]
            inverse = inverse - inverse[:, gone] @ shift
            worth = worth - worth[:, gone] @ shift
            worth = worth - shift.T @ worth[gone]

    def remove(self, gone: Iterable[int]) -> None:
        size, covariance = self.last.in_features, self.covariance()
        kept = torch.tensor(sorted(set(range(size)) - set(gone)))
        stand_ins = torch.linalg.solve(covariance[kept][:, kept], covariance[kept]).float()
        weight, mean = self.last.weight @ stand_ins.T, self.sum / self.count
        self.last.bias += self.last.weight @ mean - weight @ mean[kept]
        self.last.weight, self.last.in_features = nn.Parameter(weight), len(kept)
        outputs = torch.cat([kept + n * size for n in range(self.copies)])
        self.first.weight = nn.Parameter(self.first.weight[outputs])
        self.first.bias = nn.Parameter(self.first.bias[outputs])
        self.first.out_features = len(outputs)


def _blocks(network: Network) -> Iterator[_Block]:
    for layer in network.encoder.layers:
        assert isinstance(layer, Layer)
        yield _Block(layer.query_key_value, layer.mix, 3, HEAD_WIDTH)
        yield _Block(layer.widen, layer.narrow, 1, 1)


def prune(network: Network, weights: int, losses: Iterable[Tensor]) -> None:
    """Cuts the layers down to `weights` in all, by the gradients of some batches' `losses`.

    Each loss must be worked out only when it is asked for.
    """
    blocks = list(_blocks(network))
    hooks = [block.last.register_forward_hook(block.watch) for block in blocks]
    for loss in losses:
        torch.autograd.grad(loss, network.encoder.cases.weight)
    for hook in hooks:
        hook.remove()

    with torch.no_grad():
        plans = [list(block.removals()) for block in blocks]
        offers = []
        for n, (block, plan) in enumerate(zip(blocks, plans, strict=True)):
            saved = len(plan[0][0]) * (block.copies + 1) * WIDTH if plan else 0
            # A lot can go only after those before it, so it is never cheaper than they are.
            prices = accumulate((cost / saved for _, cost in plan), max)
            offers += [(price, n, saved) for price in prices]
        left = sum(block.first.weight.numel() + block.last.weight.numel() for block in blocks)
        taken = [0] * len(blocks)
        for _, n, saved in sorted(offers):
            if left > weights:
                left, taken[n] = left - saved, taken[n] + 1
        for block, plan, count in zip(blocks, plans, taken, strict=True):
            block.remove(index for gone, _ in islice(plan, count) for index in gone)
