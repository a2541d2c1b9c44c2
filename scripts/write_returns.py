"""Write each catalogue table's return and variance to the file that the game menus read."""

import json

import fairdraw
from fairdraw.paytables.catalogue import tables
from fairdraw.paytables.listing import RETURNS_FILE

rows = (
    f"{json.dumps(found.name)}: [{found.expected_return!r}, {found.variance!r}]"
    for found in map(fairdraw.analyze, tables())
)
RETURNS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
