"""The page of laws and the proofs match."""

from docs._ext.tracing import find_cited_tests, find_tests


def test_the_page_cites_every_proof():
    proofs = {
        name
        for name, (path, _) in find_tests().items()
        if path.startswith("tests/proofs/") and not path.endswith(("_page.py", "_solver.py"))
    }
    assert proofs
    assert proofs <= find_cited_tests().keys()
