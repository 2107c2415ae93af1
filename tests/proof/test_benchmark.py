"""The benchmark of the proof plants real faults, and can see one survive."""

import pytest

from benchmarks import mutate
from cardgen.model.facts import Facts


def outcomes(folder):
    trials = mutate.trials(
        "reactivity", folder, "reactivity/artifact.yaml", seed=2
    )  # It swaps price and toll.
    return [result.outcome for result in trials]


def test_every_fault_on_an_artifact_card_is_caught(tmp_path):
    found = outcomes(tmp_path)
    assert found.count(mutate.REFUSED) >= 2
    assert mutate.SURVIVED not in found


def test_without_the_facts_they_all_survive(tmp_path, monkeypatch):
    monkeypatch.setattr(mutate, "plan_facts", lambda plan: Facts(complete=False))
    assert set(outcomes(tmp_path)) == {mutate.SURVIVED}


def test_it_refuses_a_print_that_is_doubted_already(tmp_path, monkeypatch):
    monkeypatch.setattr(mutate, "plan_facts", lambda plan: Facts())
    with pytest.raises(SystemExit, match="every fault would seem caught"):
        outcomes(tmp_path)
