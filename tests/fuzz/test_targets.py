from contextlib import suppress

import pytest

from referee import RefereeError
from tests.fuzz.targets import SEEDS


@pytest.mark.parametrize("target", SEEDS, ids=lambda target: target.__name__)
def test_the_fuzzer_starts_from_input_that_gets_all_the_way_through(target):
    accepted = 0
    for seed in SEEDS[target]:
        with suppress(RefereeError):
            target(seed)
            accepted += 1
    assert accepted
