from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.core.products import StockStatus
from tests.support.catalogues import Watch, bag, item

bags = st.dictionaries(
    st.sampled_from(["100g", "250g", "1kg"]),
    st.tuples(st.sampled_from([None, 10, 15.2, 19.8, 20]), st.sampled_from(StockStatus)),
    min_size=1,
)


@st.composite
def catalogues(draw):
    currency = draw(st.sampled_from(["USD", "USD", "USD", "GBP"]))
    return [
        item(
            *(bag(*state, f"{key}-{size}", size, currency) for size, state in sizes.items()), id=key
        )
        for key, sizes in draw(st.dictionaries(st.sampled_from("abcdefg"), bags)).items()
    ]


histories = st.lists(catalogues(), min_size=2, max_size=5)


@given(histories, st.randoms(use_true_random=False))
def test_order_never_matters(history, rng):
    plain, shuffled = Watch(), Watch()
    for items in history:
        mixed = [replace(i, variants=tuple(rng.sample(i.variants, len(i.variants)))) for i in items]
        plain.see(*items)
        shuffled.see(*rng.sample(mixed, len(mixed)))
        assert plain.events == shuffled.events


@given(histories)
def test_a_failed_check_between_two_good_ones_changes_nothing(history):
    steady, interrupted = Watch(), Watch()
    for items in history:
        assert interrupted.see(complete=False, minutes=60) == []
        interrupted.see(*items, minutes=60)
        steady.see(*items, minutes=120)
        assert steady.events == interrupted.events


@given(histories)
def test_the_same_snapshot_twice_invents_no_change(history):
    watch = Watch()
    for items in history:
        watch.see(*items)
        # The second sight of an absence confirms it; that is all it may do.
        assert set(watch.see(*items)) <= {"removed"}
        assert watch.see(*items, minutes=1) == []


@given(histories)
def test_unchanged_by_hash_is_the_same_as_read_again(history):
    read, skipped = Watch(), Watch()
    for items in history:
        read.see(*items, minutes=25)
        skipped.see(*items, minutes=25)
        again = read.see(*items, minutes=25)
        kept = skipped.see(unchanged=frozenset(i.id for i in items), minutes=25)
        assert again == kept
