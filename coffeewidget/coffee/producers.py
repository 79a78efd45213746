"""Who grew the coffee, and on which farm."""

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.core.text import one_line


def read_producers(evidence: Evidence) -> tuple[str, ...]:
    stated = evidence.labelled("producer") + evidence.labelled("farm")
    return tuple(dict.fromkeys(one_line(passage.text) for passage in stated))
