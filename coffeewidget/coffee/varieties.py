"""The plant's varieties."""

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.passage import Passage, span


def read_varieties(evidence: Evidence) -> tuple[str, ...]:
    found = [
        sense.name for passage in evidence.labelled("variety") for _, sense in passage.of("variety")
    ]
    found = found or _named(evidence.title) or _named(evidence.tags) or _named(evidence.prose)
    return tuple(dict.fromkeys(found))


def _named(passage: Passage) -> list[str]:
    found: list[str] = []
    for run in passage.lists("variety"):
        if passage.denied(run[0][0]):
            continue
        labelled = passage.beside_label(span(run), "variety")
        sure = False
        for _, sense in run:
            # "Colombia Gesha" names a country first; "Caturra and Colombia" does not.
            sure |= not sense.doubt
            if sure or (labelled and len(run) == 1):
                found.append(sense.name)
    return found
