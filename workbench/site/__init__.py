"""The studio as a static site: what writes it, and what its Web Workers run."""
