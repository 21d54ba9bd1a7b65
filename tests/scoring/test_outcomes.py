import pytest

from damr.scoring.outcomes import summarise
from damr.scoring.settings import ScoreSettings

SETTINGS = ScoreSettings(resamples=300)


def right_on(items, size=100):
    return [(int(at in items), 1) for at in range(size)]


def test_seeds_give_a_mean_and_a_range():
    summary = summarise([right_on(range(count)) for count in (40, 50, 90)], None, SETTINGS)
    figures = [summary[key] for key in ("mean", "minimum", "maximum", "items")]
    assert figures == pytest.approx([0.6, 0.4, 0.9, 100])
    assert "gain" not in summary


def test_pairing_shows_a_small_gain_that_the_separate_intervals_would_hide():
    summary = summarise([right_on(range(58))], [right_on(range(50))], SETTINGS)
    assert summary["low"] < 0.5
    assert 0 < summary["gain"]["low"] < summary["gain"]["mean"] == pytest.approx(0.08)


def test_a_gain_on_every_seed_is_not_hidden_by_the_spread_of_the_seeds():
    better, worse = ([right_on(range(count + gain)) for count in (20, 50, 80)] for gain in (5, 0))
    assert summarise(better, worse, SETTINGS)["gain"]["low"] > 0


def test_a_gain_that_rests_on_one_seed_is_not_certain():
    seeds = [right_on(range(count)) for count in (48, 49, 90)]
    gain = summarise(seeds, [right_on(range(50))] * 3, SETTINGS)["gain"]
    assert gain["low"] < 0 < gain["mean"]
