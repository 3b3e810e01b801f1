import os
import sys

import pytest
from hypothesis import HealthCheck, settings

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=40, derandomize=True, **_COMMON)
settings.register_profile("thorough", max_examples=1000, **_COMMON)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


if "MUTANT_UNDER_TEST" not in os.environ:
    # A mutant must die of a test's own assertion.
    pytest_plugins = ["tests.api.error_watch"]
else:
    import resource

    # Some mutants fill a list for ever.
    resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))

    @pytest.fixture(autouse=True)
    def _cold_caches():
        """A mutant is forked from a process whose caches hold the right answers."""
        for name, module in list(sys.modules.items()):
            if name.startswith(("halfpint._core", "halfpint._match")):
                for value in vars(module).values():
                    for each in value if isinstance(value, list) else [value]:
                        getattr(each, "cache_clear", lambda: None)()
