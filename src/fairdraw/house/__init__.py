"""The operations that a player can ask for. Each one is a single transaction."""
