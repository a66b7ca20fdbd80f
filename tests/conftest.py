import gc

import pytest
from hypothesis import settings

# The libraries under test make millions of lasting objects, and the default walks them too often.
gc.set_threshold(50_000, 20, 100)

pytest.register_assert_rewrite("tests.faults.match", "tests.faults.process", "tests.faults.world")
pytest.register_assert_rewrite("tests.web.static.walk")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.harness.databases", "tests.harness.fixtures", "tests.harness.people"]
