import pytest


@pytest.fixture(scope="session")
def make():
    """The class ``Batch``. Collecting these tests must not need Numba."""
    from halfpint.batch import Batch

    return Batch
