"""The grind and the sizes that a person buys."""

import re
from dataclasses import dataclass

from coffeewidget.core.products import Grind, Variant

# Shops round between ounces and grams: "1 lb" is sold as 450, 454 and 460 g.
SIZE_TOLERANCE = 0.02


@dataclass(frozen=True, slots=True)
class Bag:
    """What is not set is anything. So is what a shop does not state."""

    grind: Grind | None = None
    least_g: int | None = None
    most_g: int | None = None

    @classmethod
    def of(cls, grind: str | None, sizes: str | None) -> "Bag":
        """From the settings, whose sizes are as `sizes_setting` wrote them."""
        ends = [int(grams) for grams in re.findall(r"\d+", sizes or "")]
        least = ends[0] if sizes and not sizes.startswith("up to") else None
        most = ends[-1] if sizes and not sizes.endswith("+") else None
        return cls(Grind(grind) if grind else None, least, most)

    @property
    def sizes_setting(self) -> str | None:
        """Such as "200g-500g", "250g", "up to 500g" or "200g+"."""
        least = self.least_g
        most = self.most_g
        if least and most:
            return f"{least}g" if least == most else f"{least}g-{most}g"
        if least:
            return f"{least}g+"
        return f"up to {most}g" if most else None

    @property
    def is_any(self) -> bool:
        return not (self.grind or self.least_g or self.most_g)

    @property
    def grinds(self) -> frozenset[Grind]:
        """The stated grinds that fit. A shop's plain "ground" may be any of the finenesses."""
        if self.grind is None:
            return frozenset(Grind)
        if self.grind is Grind.WHOLE_BEAN:
            return frozenset({Grind.WHOLE_BEAN})
        if self.grind is Grind.GROUND:
            return frozenset(Grind) - {Grind.WHOLE_BEAN}
        return frozenset({self.grind, Grind.GROUND})

    @property
    def grams(self) -> tuple[float, float]:
        """The lightest and the heaviest that fit."""
        most = self.most_g or float("inf")
        return (self.least_g or 0) * (1 - SIZE_TOLERANCE), most * (1 + SIZE_TOLERANCE)

    def miss(self, variant: Variant) -> str | None:
        """What does not fit: its "size" or its "grind", or None."""
        least, most = self.grams
        if variant.weight_g and not least <= variant.weight_g <= most:
            return "size"
        if self.grind and variant.grind and variant.grind not in self.grinds:
            return "grind"
        return None

    def fits(self, variant: Variant) -> bool:
        return self.miss(variant) is None


ANY_BAG = Bag()
