"""The form in which each of the library's values is stored and sent.

Keys are listed rather than read off the classes, so that a new field changes no format by itself.
A new key says ``since`` which format it exists.
"""
