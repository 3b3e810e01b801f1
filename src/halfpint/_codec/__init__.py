"""Between values and plain data, with their JSON Schemas. Records and the engine share this."""
