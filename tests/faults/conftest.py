import sys

import pytest

pytest.register_assert_rewrite("tests.faults.match", "tests.faults.process", "tests.faults.world")

# These tests read /proc and change the limits of running processes.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]
