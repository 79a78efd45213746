"""Paths into JSON, such as `$.props.products[*].price` or `$.promotions[is_member=true].text`."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

MAX_MATCHES = 3_000  # more than a product's variants, so that too many of those are seen

_STEP = re.compile(
    r"\.(?P<key>[^.\[\]\s]+)|\[(?:\"(?P<quoted>[^\"]*)\"|(?P<index>-?\d{1,6})|(?P<all>\*)"
    r"|(?P<field>[\w@-]+)(?P<test>!?=)(?P<wanted>[^\]]*))\]"
)


@dataclass(frozen=True)
class JsonPath:
    steps: tuple[re.Match[str], ...]

    @classmethod
    def parse(cls, text: str) -> "JsonPath":
        if not text.startswith("$"):
            raise ValueError("it must start with $")
        steps = []
        position = 1
        while position < len(text):
            if not (step := _STEP.match(text, position)):
                raise ValueError(f"it cannot be read from “{text[position:]}” on")
            steps.append(step)
            position = step.end()
        return cls(tuple(steps))

    def find(self, start: object, store: object = None) -> list[object]:
        """Every value at the path. `{"__ref": KEY}`, as GraphQL caches write it, is store[KEY]."""
        values = [start]
        for step in self.steps:
            found = [value for parent in values for value in _children(parent, step)]
            values = [_followed(value, store) for value in found[:MAX_MATCHES]]
            if step["field"]:
                values = [value for value in values if _passes(value, step)]
        return [value for value in values if value is not None]


def as_text(value: object) -> str | None:
    """A plain value as JSON writes it, without the quotes of a string."""
    if isinstance(value, str):
        return value
    return json.dumps(value) if isinstance(value, bool | int | float) else None


def _children(parent: object, step: re.Match[str]) -> Iterator[object]:
    key = step["key"] or step["quoted"]
    if key is not None:
        if isinstance(parent, dict) and "*" in key:
            yield from (value for name, value in parent.items() if fnmatchcase(name, key))
        elif isinstance(parent, dict) and key in parent:
            yield parent[key]
    elif step["index"]:
        if isinstance(parent, list) and -len(parent) <= int(step["index"]) < len(parent):
            yield parent[int(step["index"])]
    else:  # Shops write one value where they mean a list of one.
        yield from parent if isinstance(parent, list) else [parent]


def _followed(value: object, store: object) -> object:
    if isinstance(value, dict) and isinstance(store, dict) and isinstance(value.get("__ref"), str):
        return store.get(value["__ref"])
    return value


def _passes(value: object, step: re.Match[str]) -> bool:
    if not isinstance(value, dict):
        return False
    return (as_text(value.get(step["field"])) == step["wanted"]) == (step["test"] == "=")
