import pytest

from coffeewidget.core.alerts.toasts import ToastSubject
from coffeewidget.store.toast_links import MAX_KEPT
from tests.support.engine import follow, product_id

pytestmark = pytest.mark.anyio

SUMMARY = ToastSubject(None, None)


async def test_only_the_latest_links_are_kept(engine):
    alerts = engine.alerts
    links = [alerts.new_toast_link(SUMMARY) for _ in range(MAX_KEPT + 5)]
    assert len(set(links)) == len(links)
    assert [alerts.toast_subject(link) for link in links] == [None] * 5 + [SUMMARY] * MAX_KEPT


async def test_a_link_outlasts_its_roaster_but_not_as_that_product(engine, shop):
    source = await follow(engine, shop)
    subject = ToastSubject(shop.url, product_id(engine, source, shop.items[0]))
    before = engine.alerts.new_toast_link(subject)
    assert engine.alerts.toast_subject(before) == subject
    engine.sources.remove(source.id)
    after = engine.alerts.new_toast_link(subject)
    for link in (before, after):
        assert engine.alerts.toast_subject(link) == ToastSubject(shop.url, None)
