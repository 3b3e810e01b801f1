"""Running the library and the naive model side by side."""
