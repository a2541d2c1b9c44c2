"""Records, their hash chain, the SQL store, export, and the audit that replays them."""
