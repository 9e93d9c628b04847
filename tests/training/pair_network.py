"""The pair model's network: a DeBERTa cut down to size, with an early exit, and its fine-tuning."""

import json
import random
import time
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from sklearn.cluster import KMeans
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoModelForSequenceClassification, get_linear_schedule_with_warmup

# Apache-2.0. Its three outputs (contradiction, entailment, neutral) become these effects.
BASE = "cross-encoder/nli-deberta-v3-xsmall"
EFFECTS = ("ends", "same", "compatible")

# The base model's 128,000 word pieces are two thirds of its weights. Half are kept, at four bits a weight.
PIECES = 62_000
MOST_TOKENS = 128
# Tokens further apart than this count as equally far. Attention's cost grows with it.
SPAN = 48
HEADS, HEAD_SIZE = 6, 64
# After this many of the twelve layers, a small head says whether the rest is worth running.
FIRST_LAYERS = 3
EARLY_LOSS_WEIGHT = 0.3
BATCH = 32


class PackedWords(nn.Module):
    """Frozen word vectors in which one byte stands for two weights, by a codebook that k-means finds."""

    def __init__(self, vectors):
        super().__init__()
        # A layer norm follows, so a vector's own mean and scale do not matter.
        vectors = nn.functional.layer_norm(vectors, vectors.shape[1:])
        self.register_buffer("mean", vectors.mean(0))
        self.register_buffer("spread", vectors.std(0))
        couples = ((vectors - self.mean) / self.spread).reshape(-1, 2).numpy()
        found = KMeans(256, n_init=1, max_iter=50, random_state=0).fit(couples[::101])
        self.register_buffer("codebook", torch.tensor(found.cluster_centers_))
        self.register_buffer(
            "codes", torch.tensor(found.predict(couples), dtype=torch.uint8).view(len(vectors), -1)
        )

    def forward(self, ids):
        return self.codebook[self.codes[ids].long()].flatten(2) * self.spread + self.mean


class Network(nn.Module):
    """Runs the base model's layers itself: the library's attention is twice as slow on short texts."""

    def __init__(self, kept_pieces):
        super().__init__()
        base = AutoModelForSequenceClassification.from_pretrained(BASE)
        embeddings, encoder = base.deberta.embeddings, base.deberta.encoder
        self.words = PackedWords(embeddings.word_embeddings.weight[kept_pieces].detach())
        self.words_norm, self.layers = embeddings.LayerNorm, encoder.layer
        positions = encoder.get_rel_embedding().detach()
        self.register_buffer("positions", positions[len(positions) // 2 - SPAN :][: 2 * SPAN].clone())
        self.last_head = nn.Sequential(base.pooler, base.classifier)
        self.early_head = nn.Sequential(nn.Linear(HEADS * HEAD_SIZE, 128), nn.GELU(), nn.Linear(128, 1))

    def first(self, ids, padding=None):
        """The hidden states after the first layers, and the logit that the pair is more than compatible."""
        hidden = self._through(self.layers[:FIRST_LAYERS], self.words_norm(self.words(ids)), padding)
        if padding is None:
            return hidden, self.early_head(hidden.mean(1))[:, 0]
        real = ~padding[:, :, None]
        return hidden, self.early_head((hidden * real).sum(1) / real.sum(1))[:, 0]

    def rest(self, hidden, padding=None):
        return self.last_head(self._through(self.layers[FIRST_LAYERS:], hidden, padding))

    def _through(self, layers, hidden, padding):
        pairs, places = int(hidden.shape[0]), torch.arange(hidden.shape[1])
        distances = (places[:, None] - places[None, :] + SPAN).clamp(0, 2 * SPAN - 1)
        distances = distances.expand(pairs, HEADS, -1, -1)
        reversed_distances = distances.transpose(-1, -2)
        for layer in layers:
            attention = layer.attention.self
            queries, keys, values = (
                project(hidden).reshape(pairs, -1, HEADS, HEAD_SIZE).transpose(1, 2)
                for project in (attention.query_proj, attention.key_proj, attention.value_proj)
            )
            scores = (
                queries @ keys.transpose(-1, -2)
                + (queries @ self._by_position(attention.key_proj)).gather(-1, distances)
                + (keys @ self._by_position(attention.query_proj))
                .gather(-1, reversed_distances)
                .transpose(2, 3)
            ) * (3 * HEAD_SIZE) ** -0.5
            if padding is not None:
                scores = scores.masked_fill(padding[:, None, None, :], -1e4)
            attended = (scores.softmax(-1) @ values).transpose(1, 2).reshape(pairs, -1, HEADS * HEAD_SIZE)
            hidden = layer.attention.output(attended, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden

    def _by_position(self, project):
        if hasattr(project, "by_position"):
            return project.by_position
        return project(self.positions).reshape(-1, HEADS, HEAD_SIZE).permute(1, 2, 0)

    def freeze(self):
        """Works out once what depends on positions alone."""
        self.eval().requires_grad_(False)
        for attention in (layer.attention.self for layer in self.layers):
            for project in (attention.query_proj, attention.key_proj):
                project.register_buffer("by_position", self._by_position(project).contiguous())


def cut_down_base():
    """The network as the base model has it, and a tokenizer for the word pieces that it keeps."""
    spec = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_text(encoding="utf-8"))
    pieces = spec["model"]["vocab"]
    kept = sorted(sorted(range(len(pieces)), key=lambda rank: rank * _rarity(pieces[rank][0]))[:PIECES])
    spec["model"]["vocab"] = [[pieces[index][0], round(pieces[index][1], 2)] for index in kept]
    spec["added_tokens"] = []
    tokenizer = Tokenizer.from_str(json.dumps(spec))
    tokenizer.enable_truncation(MOST_TOKENS)
    torch.manual_seed(0)
    return Network(kept), tokenizer


def _rarity(piece):
    """Pieces come by their frequency on the web. Chat has more plain words, and names need every letter."""
    if len(piece) == 1 and (piece < "\u0250" or "\u1e00" <= piece < "\u1f00"):
        return 0
    if any(letter.isalpha() and not letter.isascii() and letter >= "\u0250" for letter in piece):
        return 1_000
    return 0.6 if piece.startswith("▁") and piece[1:].islower() else 1


def fine_tune(network, tokenizer, epochs, rate):
    """`epochs` holds each epoch's pairs."""
    batches = [batch for pairs in epochs for batch in _batches(pairs, tokenizer)]
    pretrained = [*network.layers.parameters(), *network.last_head.parameters()]
    groups = [{"params": pretrained}, {"params": network.early_head.parameters(), "lr": 10 * rate}]
    optimizer = torch.optim.AdamW(groups, lr=rate, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 20, len(batches))
    network.train()
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, start=1):
        loss = _loss(network, *batch)
        loss.backward()
        nn.utils.clip_grad_norm_(pretrained, 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            took = time.monotonic() - started
            print(
                f"step {step} of {len(batches)}: loss {sum(losses[-50:]) / 50:.3f}, {took:.0f} s", flush=True
            )
    network.eval()


def _loss(network, ids, labels):
    with torch.autocast("cpu", dtype=torch.bfloat16):
        hidden, early = network.first(ids, ids == 0)
        logits = network.rest(hidden, ids == 0)
    matters = (labels != EFFECTS.index("compatible")).float()
    early_loss = nn.functional.binary_cross_entropy_with_logits(early.float(), matters)
    return nn.functional.cross_entropy(logits.float(), labels) + EARLY_LOSS_WEIGHT * early_loss


def _batches(pairs, tokenizer):
    """Pairs of about one length go together, so that little is padding."""
    chance = random.Random(len(pairs))
    encoded = [(tokenizer.encode(each.earlier, each.later).ids, EFFECTS.index(each.effect)) for each in pairs]
    encoded.sort(key=lambda each: len(each[0]) + chance.uniform(0, 5))
    batches = [encoded[start : start + BATCH] for start in range(0, len(encoded), BATCH)]
    chance.shuffle(batches)
    for batch in batches:
        ids = nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        yield ids, torch.tensor([label for _, label in batch])
