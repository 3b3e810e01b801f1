"""What ``text`` and ``svg`` share: catalogues, names, and words for the things on the table."""
