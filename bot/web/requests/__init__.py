"""All that a page may ask for. A new request is a subclass of `PageRequest` in a module here."""
