"""ONNX Runtime and PyTorch give the same parser."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from batches import assert_same_damr, check_ignores_its_batch
from damr import api
from damr.models.anchored.fast_runner import FastRunner
from damr.models.anchored.network import JointNetwork
from damr.models.anchored.shape import Shape
from damr.models.anchored.torch_runner import TorchRunner
from damr.models.graph.parser import JointParser
from damr.models.graph.storage import load_tables


@pytest.fixture
def folder(joint, tmp_path):
    return shutil.copytree(joint / "parser", tmp_path / "parser")


@pytest.fixture(scope="module")
def sentences(sample_corpus):
    return [(item.id, item.sentence) for item in api.read_graphs(sample_corpus / "amr-test.txt")]


@torch.no_grad()
@pytest.mark.parametrize("members", [1, 2])
def test_both_runtimes_give_the_same_damrs(folder, sentences, members):
    tables = load_tables(folder)
    trained = JointNetwork.load(folder / "network")
    torch.manual_seed(0)
    network = JointNetwork(
        replace(trained.shape, members=members, layers=2), trained.encoder, tables.labels
    )
    for heads in network.heads:
        heads.load_state_dict(trained.heads[0].state_dict(), strict=False)
        for weights in heads.parameters():
            weights += 0.02 * torch.randn_like(weights)
    network.eval().save(folder / "network")
    parser = JointParser.load(folder, "cpu")
    assert isinstance(parser.runner, FastRunner)
    fast = list(parser.parse(sentences))
    parser.runner = TorchRunner(network)
    for ours, theirs in zip(fast, parser.parse(sentences), strict=True):
        assert_same_damr(ours, theirs)


def test_in_int8_on_several_threads_a_damr_is_close_and_ignores_its_batch(folder, sentences):
    exact = list(JointParser.load(folder, "cpu").parse(sentences))
    replace(Shape.load(folder / "network"), int8=True).save(folder / "network")
    parser = JointParser.load(folder, "cpu")
    parser.runner.workers = lambda: 3
    rounded = list(parser.parse(sentences))
    assert [damr.id for damr in rounded] == [damr.id for damr in exact]
    gaps = [
        abs(one.sg[: len(one.tokens)] - other.sg[: len(one.tokens)]).max()
        for one, other in zip(exact, rounded, strict=True)
    ]
    assert 0 < np.max(gaps) < 0.05
    check_ignores_its_batch(lambda texts: parser.parse(("1", t) for t in texts), assert_same_damr)


def test_under_a_gpus_bf16_pytorch_still_gives_damrs(folder, sentences, monkeypatch):
    parser = JointParser.load(folder, "cpu", fast=False)
    exact = list(parser.parse(sentences[:4]))
    monkeypatch.setattr(
        "damr.models.anchored.torch_runner.mixed_precision", lambda _: torch.autocast("cpu")
    )
    for ours, theirs in zip(parser.parse(sentences[:4]), exact, strict=True):
        words = len(ours.tokens)
        assert 0 < abs(ours.sg[:words] - theirs.sg[:words]).max() < 0.1


def test_an_encoder_of_another_design_parses_in_pytorch(folder):
    config = folder / "network" / "encoder" / "config.json"
    config.write_text(config.read_text().replace('"gelu"', '"gelu_new"'))
    parser = JointParser.load(folder, "cpu")
    assert isinstance(parser.runner, TorchRunner)
    check_ignores_its_batch(lambda texts: parser.parse(("1", t) for t in texts), assert_same_damr)


def test_parsing_on_a_cpu_imports_no_pytorch_and_keeps_telemetry_off(joint):
    script = (
        "import os, sys; from damr.api import load_model\n"
        "assert next(load_model(sys.argv[1], device='cpu').parse('Otters swim.')).graph\n"
        "print({'torch', 'transformers'} & set(sys.modules), os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    plain = {key: value for key, value in os.environ.items() if not key.startswith("ORT_")}
    said = subprocess.check_output([sys.executable, "-c", script, joint / "model"], env=plain)
    assert said.split() == [b"set()", b"1"]
