"""What each line matches, a paytable, the catalogue, and the ways that people write them."""
