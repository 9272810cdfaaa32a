import pytest

from game.solver.weights import read_weights

pytest.importorskip("numpy", reason="the tuner needs numpy")

from tools.tune_solver.__main__ import main
from tools.tune_solver.training import rough_weights
from tools.tune_solver.trials import trial


def test_tuner_turns_rough_weights_into_ones_that_search_less(tmp_path):
    output = tmp_path / "weights.txt"
    flags = "--rounds 1 --deals 40 --width 4 --passes 4 --trial-deals 10"
    main(["weights", "--from-scratch", "--output", str(output), *flags.split()])
    unseen = range(1, 101)
    assert trial(read_weights(output), unseen).nodes < trial(rough_weights(), unseen).nodes
