"""The bags that the user means to order from one roaster."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    product_id: int
    variant_id: int
    quantity: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Basket:
    source_id: int
    roaster: str
    lines: tuple[Line, ...]
