"""The routes under /api/v1. Each reads a request, calls down, and returns the result."""
