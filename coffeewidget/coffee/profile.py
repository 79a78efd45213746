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
    blend = any(passage.says("blend") for passage in (*names, evidence.prose))
    countries = read_countries(evidence, blend)
    notes = read_notes(evidence)
    return CoffeeProfile(
        countries=countries,
        region=read_region(evidence, countries),
        producers=read_producers(evidence),
        process=read_process(evidence),
        roast=read_roast(evidence),
        varieties=read_varieties(evidence),
        altitude_m=read_altitude(evidence),
        notes=notes,
        note_families=evidence.vocabulary.note_families(notes),
        decaf=any(passage.says("decaf") for passage in (*names, *evidence.labelled("process"))),
        blend=blend or len(countries) > 1,
        brew=read_brew(evidence),
    )
