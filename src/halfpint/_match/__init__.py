"""A whole match, built on the rules. Private: import from ``halfpint``."""
