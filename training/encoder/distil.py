"""Prunes the teacher, trains what is left to answer as the teacher does, and writes `models/`.

Each round leaves a checkpoint in `.cache`, and a rerun resumes there.
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from plainly.engine.syntax.wordpiece import WordPiece
from training.data import CACHE, MODELS, SEED, command_line
from training.encoder.examples import RATINGS, Example, syntax_examples
from training.encoder.export import export
from training.encoder.lessons import Lessons, lessons
from training.encoder.network import Heads, Network, mean_state
from training.encoder.prune import prune
from training.encoder.train import (
    TEACHER,
    Batch,
    base_vocabulary,
    batches,
    inputs,
    padded,
    progress,
    syntax_loss,
)

STUDENT = CACHE / "student.pt"
# The weights left in the layers as each of the first rounds begins. The teacher has 10.6 million.
_SIZES = (5_500_000, 4_300_000, 3_600_000, 3_100_000, 2_800_000, 2_600_000, 2_500_000)
_ROUNDS_IN_A_PASS = 10
_PRUNING_BATCHES = 60
# A batch for each thread is quicker than sharing one batch's small products among them.
_THREADS = 2
_RATE, _PIECE_RATE = 5e-4, 1e-3
_WARM_UP_STEPS = 40
_TEMPERATURE = 2.0


def _word_scores(heads: Heads, words: Tensor, real: Tensor, governors: Tensor) -> list[Tensor]:
    return [
        heads.tag(words)[real],
        heads.voice(words)[real],
        heads.relations(words, governors)[real],
    ]


def _divergence(scores: Tensor, wanted: Tensor) -> Tensor:
    ours, theirs = ((x / _TEMPERATURE).log_softmax(1) for x in (scores, wanted))
    return _TEMPERATURE * functional.kl_div(ours, theirs, reduction="batchmean", log_target=True)


def _relative_error(found: Tensor, wanted: Tensor) -> Tensor:
    return functional.mse_loss(found, wanted) / wanted.var()


def _word_loss(ours: Heads, theirs: Heads, words: Tensor, wanted: Tensor, firsts: Tensor) -> Tensor:
    real, padding = firsts > 0, (firsts < 0)[:, None, :]
    arcs = ours.arcs(words).masked_fill(padding, -1e4)
    wanted_arcs = theirs.arcs(wanted).masked_fill(padding, -1e4)
    governors = wanted_arcs.argmax(2)
    tags, voices, relations = map(
        _divergence,
        _word_scores(ours, words, real, governors),
        _word_scores(theirs, wanted, real, governors),
    )
    trees = _divergence(arcs[real], wanted_arcs[real]) + relations
    return 0.7 * tags + 6 * voices + trees + _relative_error(words[real], wanted[real])


def _sentence_loss(
    ours: Heads, theirs: Heads, mean: Tensor, wanted: Tensor, size: Tensor
) -> Tensor:
    scores, wanted_scores, n = ours.scores(mean, size), theirs.scores(wanted, size), len(RATINGS)
    ratings = functional.mse_loss(scores[:, :n], wanted_scores[:, :n])
    choices = functional.smooth_l1_loss(scores[:, n:], wanted_scores[:, n:])
    drift = 1 - functional.cosine_similarity(ours.meaning(mean), theirs.meaning(wanted)).mean()
    return 0.8 * ratings + 0.3 * choices + drift + 0.5 * _relative_error(mean, wanted)


def _loss(student: Network, teacher: Heads, known: Lessons, batch: Batch) -> Tensor:
    rows = [torch.tensor(known.of(example)).float() for example, _ in batch]
    wanted = pad_sequence(rows, batch_first=True)
    pieces, cases = inputs(batch)
    states = student.encoder(pieces, cases)
    mean, size = mean_state(states, pieces), (pieces != 0).sum(1)
    loss = _sentence_loss(student.heads, teacher, mean, wanted[:, 0], size)
    firsts = padded([encoding.firsts for _, encoding in batch], -1)
    words = states[torch.arange(len(batch))[:, None], firsts]
    mimicry = _word_loss(student.heads, teacher, words, wanted[:, 1:], firsts)
    if not batch[0][0].tags:
        return loss + mimicry
    return loss + 0.5 * mimicry + syntax_loss(student, states, batch, student.labels)


def _round_steps(examples: list[Example], wordpiece: WordPiece, number: int) -> list[list[Batch]]:
    """A tenth of the sentences, the treebanks' taken thrice. A step's batches are of one kind."""
    passes, part = divmod(number, _ROUNDS_IN_A_PASS)
    rng = random.Random(SEED + passes)
    trees = [example for example in examples if example.tags]
    bare = [tree for tree in trees if set(tree.voices) - {"none", "be"}]
    steps: list[list[Batch]] = []
    for group in (trees * 3 + bare * 2, [example for example in examples if not example.tags]):
        share = rng.sample(group, len(group))[part::_ROUNDS_IN_A_PASS]
        found = list(batches([(e, wordpiece.encode(e.tokens)) for e in share], rng))
        rng.shuffle(found)
        steps += [found[n : n + _THREADS] for n in range(0, len(found), _THREADS)]
    return rng.sample(steps, len(steps))


def _optimizers(student: Network) -> list[torch.optim.Optimizer]:
    """The word pieces are trained too: what they learn costs nothing when the model runs."""
    pieces = student.encoder.pieces.weight.requires_grad_()
    rest = [weight for weight in student.parameters() if weight is not pieces]
    return [
        torch.optim.AdamW(rest, _RATE, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
        torch.optim.SparseAdam([pieces], _PIECE_RATE, betas=(0.9, 0.98)),
    ]


def distil(data: Path, rounds: int) -> Network:
    teacher = Network.load(TEACHER).requires_grad_(False)
    known, wordpiece = lessons(data, teacher), WordPiece(base_vocabulary())
    dev = [(e, wordpiece.encode(e.tokens)) for e in syntax_examples(data, "ewt", "dev")]
    student = Network.load(STUDENT if STUDENT.exists() else TEACHER)
    optimizers, done = _optimizers(student), 0
    if STUDENT.exists():
        saved = torch.load(STUDENT)
        done = saved["rounds"]
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
    loss_of = partial(_loss, student, teacher.heads, known)
    torch.set_num_threads(1)
    pool = ThreadPoolExecutor(_THREADS)

    for number in range(done, rounds):
        started = time.monotonic()
        torch.manual_seed(SEED + number)
        steps = _round_steps(known.examples, wordpiece, number)
        if is_cut := number < len(_SIZES):
            # With dropout, as a student that still equals its teacher has no gradients.
            student.train()
            prune(student, _SIZES[number], (loss_of(s[0]) for s in steps[-_PRUNING_BATCHES:]))
            optimizers = _optimizers(student)
            print(
                f"pruned to {student.shape}: {progress(student, dev, student.labels)}", flush=True
            )
        for step, lot in enumerate(steps):
            left = (rounds - number - step / len(steps)) / (rounds - len(_SIZES))
            pace = min(1, left, (step + 1) / _WARM_UP_STEPS if is_cut else 1)
            # Only the treebanks are seen often enough to be learned by heart.
            student.train(bool(lot[0][0][0].tags))
            student.zero_grad()
            list(pool.map(lambda batch: torch.autograd.backward(loss_of(batch) / _THREADS), lot))
            torch.nn.utils.clip_grad_norm_(optimizers[0].param_groups[0]["params"], 2, foreach=True)
            for optimizer, rate in zip(optimizers, (_RATE, _PIECE_RATE), strict=True):
                optimizer.param_groups[0]["lr"] = rate * pace
                optimizer.step()
        student.save(STUDENT, optimizers=[o.state_dict() for o in optimizers], rounds=number + 1)
        result, seconds = progress(student, dev, student.labels), time.monotonic() - started
        print(f"round {number + 1}: {result}, {seconds:.0f} s", flush=True)
    return student


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("--rounds", type=int, default=33)
    arguments = parser.parse_args()
    export(distil(arguments.data, arguments.rounds), MODELS)
