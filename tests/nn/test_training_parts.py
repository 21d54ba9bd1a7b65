import random

import torch
from hypothesis import given
from hypothesis import strategies as st

from damr.nn.batching import length_buckets
from damr.nn.lstm import BiLstm
from damr.nn.settings import TrainingSettings
from damr.nn.tensors import FILE_NAME, Tensors
from damr.nn.trainer import train
from damr.nn.weights import load_weights, save_weights


@given(st.lists(st.integers(0, 30)), st.integers(1, 60), st.booleans())
def test_buckets_hold_everything_once_within_the_budget(lengths, budget, shuffled):
    batches = length_buckets(lengths, budget, random.Random(1) if shuffled else None)
    assert sorted(at for batch in batches for at in batch) == list(range(len(lengths)))
    for batch in batches:
        assert len(batch) == 1 or len(batch) * max(lengths[at] for at in batch) <= budget


def test_the_bilstm_equals_pytorchs_on_the_sequence_without_its_padding():
    torch.manual_seed(0)
    ours = BiLstm(3, 4, layers=1, dropout=0)
    theirs = torch.nn.LSTM(3, 4, batch_first=True, bidirectional=True)
    backwards = {f"{name}_reverse": value for name, value in ours.backwards[0].state_dict().items()}
    theirs.load_state_dict(ours.forwards[0].state_dict() | backwards)
    inputs = torch.randn(2, 5, 3)
    states = ours(inputs, torch.tensor([5, 2]))
    torch.testing.assert_close(states[1, :2], theirs(inputs[1:, :2])[0][0])


def test_training_stops_early_and_keeps_the_best_epoch():
    network = torch.nn.Linear(1, 1)
    scores, weights, curve = iter([0.1, 0.5, 0.5, 0.3, 0.9]), [], []

    def dev_score(candidate):
        weights.append(candidate.weight.item())
        return next(scores)

    outcome = train(
        network,
        batches=lambda _: [torch.ones(1)] * 3,
        loss=lambda model, batch: model(batch).sum(),
        dev_score=dev_score,
        settings=TrainingSettings(epochs=5, patience=2),
        seed=1,
        name="toy",
        on_epoch=lambda epoch, values: curve.append((epoch, values["dev_score"])),
    )
    assert (outcome.best_epoch, outcome.epochs_run) == (2, 4)
    assert curve == [(1, 0.1), (2, 0.5), (3, 0.5), (4, 0.3)]
    assert network.weight.item() == weights[1] != weights[3]


def test_the_rate_rises_holds_and_falls_over_epochs_of_any_length():
    network, seen, curve = torch.nn.Linear(1, 1, bias=False), [], []
    lengths = iter([4, 2, 1, 2])

    def loss(model, batch):
        seen.append(model.weight.item())
        return model(batch).sum()

    train(
        network,
        batches=lambda _: [torch.ones(1)] * next(lengths),
        loss=loss,
        dev_score=lambda _: 0.5,
        measure="accuracy",
        settings=TrainingSettings(epochs=4, learning_rate=0.1),
        seed=1,
        name="toy",
        on_epoch=lambda _, values: curve.append(values),
        decay=True,
        most_warm_up_steps=2,
    )
    rates = -torch.tensor(seen).diff()  # under a constant gradient, Adam's step is its rate
    torch.testing.assert_close(rates, 0.1 * torch.tensor([0.25, 0.75, 1, 1, 1, 1, 0.75, 0.375]))
    assert list(curve[0].items())[1:] == [("dev_score", 0.5), ("dev_accuracy", 0.5)]


def test_weights_in_bytes_read_alike_in_both_runtimes(tmp_path):
    torch.manual_seed(0)
    layer, loaded = torch.nn.Linear(200, 100), torch.nn.Linear(200, 100)
    layer.weight.data[0] *= 100
    save_weights(layer, tmp_path, half=True, in_bytes=True)
    assert (tmp_path / FILE_NAME).stat().st_size < 1.1 * layer.weight.numel()
    load_weights(loaded, tmp_path)
    errors = (loaded.weight - layer.weight).abs().amax(1) / layer.weight.abs().amax(1)
    assert 0 < errors.max() < 1 / 200
    tensors = {name: torch.tensor(one) for name, one in Tensors.read(tmp_path / FILE_NAME).items()}
    torch.testing.assert_close(tensors, dict(loaded.state_dict()), atol=0, rtol=0)
