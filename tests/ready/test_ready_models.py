"""A tiny parser with adapters, packed as the ready `amr`, with its encoder on a mock hub."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from huggingface_hub import constants
from safetensors.torch import load_file, save
from typer.testing import CliRunner

from damr import api, ready
from damr.amr.construct.settings import ConstructSettings
from damr.cli.main import app
from damr.models.anchored.network import JointNetwork
from damr.models.job import Job
from damr.models.parsers.folder import pack_model
from damr.models.parsers.steps import import_model
from damr.nn.encoder import Encoder
from damr.pipeline.config.params import load_params
from damr.pipeline.config.user_files import find_user_files
from damr.ready import packing
from damr.text.tokens import tokenize
from mock_hub import COMMIT, NAME, serving, stop

SENTENCE = "Quokkas seldom juggle marmalade beneath it."


def repacked(model, destination, change):
    parser = shutil.copytree(model / "parser", destination.with_suffix(".parser"))
    network = JointNetwork.load(parser / "network")
    with torch.no_grad():
        change(network)
    network.save(parser / "network")
    pack_model(destination, parser, ConstructSettings())
    return destination


@pytest.fixture(scope="module")
def made(joint, tmp_path_factory):
    """The joint parser's encoder as the hub has it, and `model`, which has adapted it."""
    from transformers import PreTrainedTokenizerFast

    folder = tmp_path_factory.mktemp("ready")
    published = folder / "published"

    def adapt(network):
        network.encoder.model.save_pretrained(published)
        file = str(joint / "model/parser/network/encoder/tokenizer.json")
        PreTrainedTokenizerFast(tokenizer_file=file).save_pretrained(published)
        with serving(published, folder / "cache"):
            network.encoder = Encoder.pretrained(NAME, 2)
        network.encoder.add_adapters(2, 1)
        for weights in network.encoder.parameters():
            if weights.requires_grad:
                weights.normal_(std=0.3)

    torch.manual_seed(0)
    repacked(joint / "model", folder / "model", adapt)
    return folder


@pytest.fixture
def hub(made, tmp_path, monkeypatch):
    monkeypatch.setattr(ready, "FOLDER", tmp_path / "shipped")
    monkeypatch.chdir(tmp_path)
    packing.pack(made / "model", "amr")
    with serving(made / "published", tmp_path / "cache") as server:
        yield server


def tags(model):
    (damr,) = api.load_model(model).damrs(SENTENCE)
    return damr.sg[: len(damr.tokens)]


def states(model):
    encoder = api.load_model(model, device="cpu")._parser.runner.encoder
    return torch.from_numpy(encoder.read([encoder.pieces(tokenize(SENTENCE))])[0])


def damr(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def test_it_holds_only_what_was_trained_and_parses_as_its_original(made, joint, hub):
    parser = ready.locate() / "parser"
    weights = load_file(parser / "network" / "weights.safetensors")
    assert {tensor.dtype for tensor in weights.values()} == {torch.float16}
    assert {".adapter_" in name for name in weights if name.startswith("encoder.")} == {True}
    assert [path.name for path in (parser / "network" / "encoder").iterdir()] == ["encoder.json"]
    assert not (parser / "tables").exists()
    np.testing.assert_allclose(tags(None), tags(made / "model"), atol=2e-3)
    ours, adapted, plain = map(states, (None, made / "model", joint / "model"))
    assert (ours - adapted).abs().max() < 0.01 < 0.1 < (ours - plain).abs().max()


def test_packing_again_gives_the_same_bytes(made, hub):
    again = packing.pack(made / "model", "again")
    assert (again / "model.json").read_bytes() == (ready.locate() / "model.json").read_bytes()


def test_the_commands_take_it_by_default_and_by_name(hub):
    (parse,) = api.load_model().parse(SENTENCE)
    stop(hub)
    Path("text").write_text(SENTENCE)
    assert damr("parse", "text") == damr("parse", "text", "--model", "amr") == parse.penman()
    assert json.loads(damr("models", "--json"))["amr"]["encoder"] == f"{NAME}@{COMMIT}"
    assert damr("models").startswith("amr (the default)\n")
    with pytest.raises(api.InputError, match=r"did you mean 'amr'\?"):
        damr("parse", "--model", "AMRs")


def test_a_models_folder_wins_over_a_name_but_not_over_the_default(made, hub):
    Path("amr").mkdir()
    assert ready.locate("amr") == ready.FOLDER / "amr"
    assert ready.locate("./amr") == ready.locate(Path("amr")) == Path("amr")
    shutil.copytree(made / "model", "amr", dirs_exist_ok=True)
    assert (ready.locate("amr"), ready.locate()) == (Path("amr"), ready.FOLDER / "amr")


def test_other_weights_under_the_encoders_name_are_refused(made, hub):
    weights = load_file(made / "published" / "model.safetensors")
    weights["encoder.layer.1.output.dense.bias"][0] += 1e-3
    hub.files["model.safetensors"] = save(weights)
    with pytest.raises(api.InputError, match="do not have the checksum"):
        api.load_model()


def test_what_cannot_be_ready_is_refused_and_replaces_nothing(made, joint, hub, monkeypatch):
    before = (ready.locate() / "model.json").read_bytes()
    tuned = repacked(
        made / "model",
        Path("tuned"),
        lambda network: network.encoder.model.encoder.layer[0].output.dense.bias.add_(1e-3),
    )
    monkeypatch.setattr(packing, "MOST_MEGABYTES", 0.01)
    causes = {tuned: "was tuned", joint / "model": "has no name", made / "model": "would take"}
    for model, cause in causes.items():
        with pytest.raises(api.InputError, match=cause):
            packing.pack(model, "amr")
    assert (ready.locate() / "model.json").read_bytes() == before


def test_what_is_made_from_it_needs_no_hub(hub):
    expected = tags(None)
    import_model.run(Job({"model": [ready.locate()]}, {"base": Path("base")}))
    pack_model(Path("mine"), Path("base"), ConstructSettings())
    stop(hub)
    shutil.rmtree(constants.HF_HUB_CACHE)
    np.testing.assert_array_equal(tags("mine"), expected)


@pytest.mark.parametrize(
    "keys",
    ["fine_tune: amr", "evaluate: {model: amr}", "parse: {model: amr, files: [params.yaml]}"],
)
def test_the_pipeline_depends_on_a_current_copy_in_its_own_folder(made, hub, sample_corpus, keys):
    def dependency():
        files = find_user_files(load_params())
        (path,) = map(Path, files.model + files.model_to_parse_with)
        assert path.is_relative_to("data/own")
        assert (path / "model.json").read_bytes() == (ready.locate() / "model.json").read_bytes()
        return (path / "model.json").stat().st_ino

    Path("data").mkdir()
    shutil.copy(sample_corpus.parent / "sources.yaml", "data")
    splits = {split: str(sample_corpus / f"amr-{split}.txt") for split in ("train", "dev", "test")}
    corpora = f"amr_corpora: {{own: {json.dumps(splits)}}}"
    Path("params.yaml").write_text(f"preset: own\npresets:\n  own: {{{corpora}, {keys}}}\n")
    first = dependency()
    assert dependency() == first
    newer = repacked(made / "model", Path("newer"), lambda network: network.heads[0].mix.add_(1))
    packing.pack(newer, "amr")
    assert dependency() != first
