"""Fine-tunes the teacher. Each epoch leaves a checkpoint in `.cache`, and a rerun resumes there."""

import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from plainly.engine.syntax.wordpiece import Encoding, WordPiece
from training.data import CACHE, SEED, command_line
from training.encoder import examples as corpus
from training.encoder.examples import RATINGS, SCORES, Example
from training.encoder.network import BASE_MODEL, Encoder, Labels, Network, dropout, mean_state

TEACHER = CACHE / "teacher.pt"
BATCH_PIECES = 768
IGNORED = -100
MASK_PIECE = 103

Batch = list[tuple[Example, Encoding]]


def base_vocabulary() -> list[str]:
    return Path(hf_hub_download(BASE_MODEL, "vocab.txt")).read_text("utf-8").split("\n")[:-1]


def batches(items: Batch, rng: random.Random) -> Iterator[Batch]:
    batch: Batch = []
    longest = 0
    for item in sorted(items, key=lambda item: len(item[1].pieces) + 2 * rng.random()):
        longest = max(longest, len(item[1].pieces))
        if batch and longest * (len(batch) + 1) > BATCH_PIECES:
            yield batch
            batch = []
        batch.append(item)
    yield batch


def padded(lists: Sequence[Sequence[int]], fill: int = 0) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in lists], batch_first=True, padding_value=fill)


def inputs(batch: Batch) -> tuple[Tensor, Tensor]:
    return padded([e.pieces for _, e in batch]), padded([e.cases for _, e in batch])


def half_precision() -> torch.autocast:
    native = bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())
    return torch.autocast("cpu", torch.bfloat16, enabled=native)


@torch.no_grad()
def record_meanings(encoder: Encoder, items: Batch, rng: random.Random) -> None:
    """Notes the base model's sentence vectors, so that learning syntax does not erase sense."""
    encoder.eval()
    for batch in batches(items, rng):
        pieces, cases = inputs(batch)
        with half_precision():
            means = mean_state(encoder(pieces, cases), pieces)
        for (example, _), mean in zip(batch, means, strict=True):
            example.meaning = mean


def syntax_outputs(
    network: Network, states: Tensor, batch: Batch, labels: Labels
) -> dict[str, tuple[Tensor, Tensor]]:
    """For each word-level task, its scores and the right answers, over all real words."""

    def targets(name: str) -> Tensor:
        ids = {label: index for index, label in enumerate(labels[name])}
        found = [[ids.get(label, IGNORED) for label in getattr(e, name)] for e, _ in batch]
        return padded([[IGNORED, *row] for row in found], IGNORED)

    firsts = padded([encoding.firsts for _, encoding in batch], -1)
    words = states[torch.arange(len(batch))[:, None], firsts]
    words = dropout(words, network.training, 0.15)
    heads = padded([[0, *example.heads] for example, _ in batch])
    arcs = network.heads.arcs(words).float().masked_fill((firsts < 0)[:, None, :], -1e4)
    outputs = {
        "tags": (network.heads.tag(words), targets("tags")),
        "voices": (network.heads.voice(words), targets("voices")),
        "heads": (arcs, heads),
        "relations": (network.heads.relations(words, heads), targets("relations")),
    }
    real = firsts > 0
    return {name: (scores[real].float(), gold[real]) for name, (scores, gold) in outputs.items()}


def syntax_loss(network: Network, states: Tensor, batch: Batch, labels: Labels) -> Tensor:
    weights = {"tags": 0.7, "voices": 3.0, "heads": 1.0, "relations": 1.0}
    losses = [
        weights[name] * functional.cross_entropy(scores, gold)
        for name, (scores, gold) in syntax_outputs(network, states, batch, labels).items()
    ]
    return torch.stack(losses).sum()


def sentence_loss(network: Network, states: Tensor, pieces: Tensor, batch: Batch) -> Tensor:
    mean = mean_state(states, pieces)
    scores = network.heads.scores(dropout(mean, True), (pieces != 0).sum(1)).float()
    gold = torch.tensor([[e.scores.get(name, torch.nan) for name in SCORES] for e, _ in batch])
    known, gold, n = ~gold.isnan(), gold.nan_to_num(), len(RATINGS)
    errors = [
        functional.mse_loss(scores[:, :n], gold[:, :n], reduction="none"),
        functional.binary_cross_entropy_with_logits(scores[:, n:], gold[:, n:], reduction="none"),
    ]
    meanings = torch.stack([e.meaning for e, _ in batch if e.meaning is not None])
    drift = 1 - functional.cosine_similarity(network.heads.meaning(mean).float(), meanings)
    # A rating is one label and a tree is dozens, so unweighted ratings would drown the trees.
    return 0.3 * (torch.cat(errors, dim=1) * known).sum(1).mean() + 0.6 * drift.mean()


@torch.no_grad()
def progress(network: Network, dev: Batch, labels: Labels) -> str:
    network.eval()
    attached = words = hits = flagged = passives = 0
    for batch in batches(dev, random.Random(SEED)):
        with half_precision():
            outputs = syntax_outputs(network, network.encoder(*inputs(batch)), batch, labels)
        right = {name: scores.argmax(1) == gold for name, (scores, gold) in outputs.items()}
        attached += int((right["heads"] & right["relations"]).sum())
        words += len(right["heads"])
        scores, gold = outputs["voices"]
        found, wanted = scores.softmax(1)[:, 1:4].sum(1) > 0.5, (gold >= 1) & (gold <= 3)
        hits += int((found & wanted).sum())
        flagged += int(found.sum())
        passives += int(wanted.sum())
    return f"LAS {attached / words:.4f}, passive verb F1 {2 * hits / (flagged + passives):.4f}"


def epoch_batches(
    trees: list[Example],
    rated: list[tuple[list[Example], float]],
    wordpiece: WordPiece,
    rng: random.Random,
) -> list[Batch]:
    # Bare participles are rare and cause most errors in voice, so an epoch sees half of them twice.
    bare = [tree for tree in trees if set(tree.voices) - {"none", "be"}]
    sentences = [e for found, share in rated for e in rng.sample(found, int(share * len(found)))]
    result: list[Batch] = []
    for group in (trees + rng.sample(bare, len(bare) // 2), sentences):
        typed = [(e, wordpiece.encode(corpus.retyped(e.tokens, bool(e.tags), rng))) for e in group]
        result += batches(typed, rng)
    rng.shuffle(result)
    return result


def train(data: Path, epochs: int) -> None:
    torch.manual_seed(SEED)
    wordpiece = WordPiece(base_vocabulary())
    trees = corpus.training_trees(data)
    dev = [(e, wordpiece.encode(e.tokens)) for e in corpus.syntax_examples(data, "ewt", "dev")]
    rated = corpus.rated_examples(data)
    labels = corpus.label_sets(trees)
    network = Network(labels)
    network.encoder.load_base()
    everything = [(e, wordpiece.encode(e.tokens)) for found, _ in rated for e in found]
    record_meanings(network.encoder, everything, random.Random(SEED))

    rates = (3e-4, 1.5e-3)
    groups = [{"params": part.parameters()} for part in (network.encoder, network.heads)]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    done = 0
    if TEACHER.exists():
        saved = torch.load(TEACHER)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["epochs"]

    for epoch in range(done, epochs):
        started = time.monotonic()
        torch.manual_seed(SEED + epoch)
        network.train()
        steps = epoch_batches(trees, rated, wordpiece, random.Random(SEED + epoch))
        for step, batch in enumerate(steps):
            elapsed = epoch + (step + 1) / len(steps)
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * min(elapsed / 0.3, (epochs - elapsed) / (epochs - 0.3))
            pieces, cases = inputs(batch)
            hidden = (torch.rand(pieces.shape) < 0.04) & (pieces > MASK_PIECE)
            with half_precision():
                if batch[0][0].tags:
                    states = network.encoder(pieces.masked_fill(hidden, MASK_PIECE), cases)
                    loss = syntax_loss(network, states, batch, labels)
                else:
                    loss = sentence_loss(network, network.encoder(pieces, cases), pieces, batch)
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
            optimizer.step()
            if step % 100 == 0:
                seconds = time.monotonic() - started
                print(f"  {step}/{len(steps)} loss {loss.item():.3f} {seconds:.0f} s", flush=True)
        network.save(TEACHER, optimizer=optimizer.state_dict(), epochs=epoch + 1)
        print(f"epoch {epoch + 1}: {progress(network, dev, labels)}", flush=True)


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("--epochs", type=int, default=10)
    arguments = parser.parse_args()
    train(arguments.data, arguments.epochs)
