"""Puts the fields' readings together."""

from coffeewidget.coffee.altitude import read_altitude
from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.notes import read_notes
from coffeewidget.coffee.origin import read_countries, read_region
from coffeewidget.coffee.preparation import read_brew, read_process, read_roast
from coffeewidget.coffee.producers import read_producers
from coffeewidget.coffee.varieties import read_varieties
from coffeewidget.core.products import CoffeeProfile


def read_profile(evidence: Evidence) -> CoffeeProfile:
    names = (evidence.title, evidence.tags)
    blend = _is_blend(evidence)
    countries = read_countries(evidence, blend)
    blend = blend or len(countries) > 1
    notes = read_notes(evidence)
    return CoffeeProfile(
        countries=countries,
        region=read_region(evidence, countries),
        producers=read_producers(evidence, blend=blend),
        process=read_process(evidence, blend),
        roast=read_roast(evidence),
        varieties=read_varieties(evidence, countries),
        altitude_m=read_altitude(evidence),
        notes=notes,
        note_families=evidence.vocabulary.note_families(notes),
        decaf=any(passage.says("decaf") for passage in (*names, *evidence.labelled("process"))),
        blend=blend,
        brew=read_brew(evidence),
    )


def _is_blend(evidence: Evidence) -> bool:
    title, tags, prose = evidence.title, evidence.tags, evidence.prose
    if title.says("blend"):
        return True
    if title.of("country") or title.says("single_origin") or title.cues("farm_after"):
        return False
    if tags.says("blend") != tags.says("single_origin"):
        return tags.says("blend")
    if "%" in prose.words:  # "60% Brazil, 40% Colombia", and not "100% Colombian"
        shares = {
            sense.name
            for hit, sense in prose.of("country")
            if "%" in prose.tokens[slice(*prose.sentence(hit))]
        }
        if len(shares) > 1:
            return True
    # "A blend of peach and jasmine" is about the taste.
    notes = [hit.start for hit, _ in prose.of("note")]
    return not prose.says("single_origin") and any(
        sense.name == "blend"
        and not (prose.token(hit.end) == "of" and any(0 < n - hit.end < 4 for n in notes))
        for hit, sense in prose.of("cue")
    )
