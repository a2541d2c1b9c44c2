"""Results as JSON. One dataclass is the Python result, the `--json` output and the HTTP answer."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any, ClassVar


def json_name(field: str) -> str:
    """JSON can say `return`, which Python can't."""
    return "return" if field == "expected_return" else field


class HasReturn:
    """Mixed into a dataclass with an `expected_return`, so that Pydantic names it as we do."""

    __pydantic_config__: ClassVar = {"alias_generator": json_name, "populate_by_name": True}


def to_json(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value):
        return {json_name(f.name): to_json(getattr(value, f.name)) for f in fields(value)}
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(to_json, value))
    return value
