"""What a server needs when many people share it."""
