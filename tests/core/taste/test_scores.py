from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.core.taste.scores import Scores

SIZE = 70
additions = st.lists(st.tuples(st.integers(0, 42), st.sets(st.integers(0, SIZE - 1))), max_size=6)


def both_ways(added):
    scores = Scores()
    for points, ids in added:
        scores = scores.plus(points, sum(1 << key for key in ids))
    return scores, [sum(points for points, ids in added if key in ids) for key in range(SIZE)]


@given(additions, additions)
def test_they_add_and_compare_as_plain_numbers_do(first, second):
    one, plain_one = both_ways(first)
    other, plain_other = both_ways(second)
    assert list(one.by_id(SIZE)) == plain_one
    assert list(one.or_higher(other).by_id(SIZE)) == list(map(max, plain_one, plain_other))
