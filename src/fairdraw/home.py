"""Where fairdraw keeps its files."""

import os
from pathlib import Path

import platformdirs


def _chosen_home() -> Path | None:
    home = os.environ.get("FAIRDRAW_HOME")
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path("fairdraw", appauthor=False)


def cache_folder() -> Path:
    home = _chosen_home()
    return home / "cache" if home else platformdirs.user_cache_path("fairdraw", appauthor=False)
