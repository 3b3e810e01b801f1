"""Proofs of the laws in ``docs/spec/laws.rst``. ``tox -e proofs`` runs them."""
