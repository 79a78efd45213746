"""Products put straight into a real store, for tests of searching."""

from coffeewidget.core.changes.diff import Changes
from coffeewidget.core.known import KnownCatalogue, KnownProduct, KnownVariant
from coffeewidget.core.sources import Source, SourceOptions
from tests.support.catalogues import NOON


def known(item):
    return KnownProduct(item=item, variants=tuple(KnownVariant(variant=v) for v in item.variants))


def stock(store, *products, name="Roaster", **options):
    """A new source with these items or known products, the last of them the newest."""
    url = f"https://{len(store.sources.all())}.roaster.test"
    source = Source(url, "shopify", name, options=SourceOptions(**options), has_baseline=True)
    products = [p if isinstance(p, KnownProduct) else known(p) for p in products]
    changes = Changes({product.item.id: product for product in products})
    with store.transaction():
        source = store.sources.add(source, url)
        store.catalogue.save(source.id, KnownCatalogue(), changes, NOON)
    return source
