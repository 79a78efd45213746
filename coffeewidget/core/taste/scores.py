"""A score for every product at once.

A set of products is an int in which bit N stands for the product with id N. Scores are held as
eight such sets, one for each binary digit, and are added as on paper. One step then serves all
products, where a loop over 25,000 of them for each starred coffee would take a second.
"""

from collections.abc import Sequence

from msgspec import Struct

DIGITS = 8
_BITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")

Products = int


class Scores(Struct, frozen=True):
    """Each from 0 to 255."""

    digits: Sequence[Products] = (0,) * DIGITS  # the lowest first

    def plus(self, points: int, products: Products) -> "Scores":
        sums = []
        carry = 0
        for place, digit in enumerate(self.digits):
            added = products if points >> place & 1 else 0
            if added or carry:
                either = digit ^ added
                sums.append(either ^ carry)
                carry = (digit & added) | (either & carry)
            else:
                sums.append(digit)
        return Scores(sums)

    def or_higher(self, other: "Scores") -> "Scores":
        """For each product, the higher of its two."""
        pairs = list(zip(self.digits, other.digits, strict=True))
        beaten = 0
        for mine, theirs in pairs:  # The highest digit that differs has the last word.
            beaten ^= (beaten ^ theirs) & (mine ^ theirs)
        return Scores([mine ^ ((mine ^ theirs) & beaten) for mine, theirs in pairs])

    def by_id(self, size: int) -> bytes:
        """`size` is above every id."""
        total = 0
        for place, digit in enumerate(self.digits):
            total += int.from_bytes(f"{digit:b}".encode().translate(_BITS_TO_BYTES)) << place
        return total.to_bytes(size, "little")
