"""Where cards come from: the committed shuffle, and Bitcoin blocks."""
