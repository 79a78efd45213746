"""Follows a roaster at a new address, or in the way that suits it now, with all that it has."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import Struct

from coffeewidget.core.errors import BadInput, Closed, ShopError
from coffeewidget.core.sources import UNDETECTED, Health, RunKind, Source
from coffeewidget.core.text import counted, first_few
from coffeewidget.engine.leasing import lease_of
from coffeewidget.engine.reading import INTERACTIVE_RETRIES, Attempt, Effort, Progress, SourceReader
from coffeewidget.engine.recording import Recorder
from coffeewidget.engine.services import Services
from coffeewidget.net.addresses import address_key, normalise_address, site_of
from coffeewidget.store.moves import Holdings


class Moved(Struct, frozen=True):
    source: Source
    summary: str
    losses: tuple[str, ...] = ()  # a sentence for each kind of thing that was not carried over


class Mover:
    def __init__(self, services: Services, reader: SourceReader, recorder: Recorder) -> None:
        self._services = services
        self._store = services.store
        self._reader = reader
        self._recorder = recorder

    async def move(
        self, source_id: int, typed: str | None, scraper: str | None, progress: Progress
    ) -> Moved:
        """Raises, and changes nothing, unless the shop is read to its end."""
        address = None if typed is None else normalise_address(typed)
        effort = Effort(exhaustive=True, retries=INTERACTIVE_RETRIES, progress=progress)
        progress("Waiting for its check to end")
        with await lease_of(self._store, source_id):
            before = self._services.source(source_id)
            try:
                attempt = await self._read(before, address or before.url, scraper, effort)
            except ShopError as error:
                raise ShopError(f"{error} Nothing was changed.") from error
            moves = self._recorder.moves
            held = moves.holdings(source_id)
            report = await self._recorder.record(attempt, self._services.fingerprint())
        if report is None:
            raise BadInput(f"{before.name} was changed or removed meanwhile; nothing was moved.")
        source = report.source
        if not attempt.moves:
            return Moved(source, f"{source.name} is still read as before, and was read in full.")
        return self._account(source, held, moves.holdings(source_id))

    async def _read(
        self, source: Source, address: str, scraper: str | None, effort: Effort
    ) -> Attempt:
        self._refuse_twin(source, address)
        effort.progress(f"Looking at {site_of(address)}")
        # Without its id, nothing that was learnt at the old address is used, and nothing is saved.
        stranger = replace(
            source,
            id=0,
            url=address,
            name=site_of(address) if source.name == site_of(source.url) else source.name,
            scraper=UNDETECTED,
            health=Health(),
            product_id=None,
            shopify_cost=0,
            has_baseline=True,  # The whole shop is wanted now, and not only its first share.
        )
        begun = self._reader.begin(stranger, RunKind.FULL, effort)
        detected = await self._reader.detect(begun, named=scraper)
        if detected.error:
            raise detected.error
        found = detected.source
        self._refuse_twin(source, found.url)
        if (found.url, found.scraper, found.scope) == (source.url, source.scraper, source.scope):
            # Its ids hold, so this is a check like any other, and what it finds is news.
            return _whole(await self._reader.scrape(replace(detected, source=source), effort))
        attempt = _whole(await self._reader.scrape(detected, effort))
        if not (attempt.snapshot and attempt.snapshot.items):
            raise ShopError(f"{site_of(address)} lists nothing just now; try again once it does.")
        self._refuse_twin(source, found.url)  # It may have been added meanwhile.
        return replace(attempt, source=replace(found, id=source.id), moves=True)

    def _refuse_twin(self, source: Source, address: str) -> None:
        twin = self._store.sources.by_key(address_key(address))
        if twin and twin.id != source.id:
            raise BadInput(
                f"That address is followed already, as {twin.name}; remove that one first, and "
                "this one then moves there with its history."
            )

    def _account(self, source: Source, before: Holdings, after: Holdings) -> Moved:
        moves = self._recorder.moves
        left = _missing(before.products, after.products)
        carried = len(before.products) - len(left)
        summary = f"{source.name} is followed at {source.url} ({source.scraper})."
        if before.products:
            summary += f" {carried:,} of its {counted(len(before.products), 'product')} were found"
            summary += " there, with their stars and history."
        kinds = (
            ("Not found there, and kept in case they are listed again", left),
            ("Starred, and among those", moves.starred_left_behind(source.id)),
            ("Starred sizes that are gone", _missing(before.starred_sizes, after.starred_sizes)),
            ("Gone, but still in the basket", _missing(before.basket_sizes, after.basket_sizes)),
            (
                "Priced in another currency now, so set the target again",
                moves.targets_in_another_currency(source.id),
            ),
        )
        return Moved(source, summary, tuple(_sentences(kinds)))


def _whole(attempt: Attempt) -> Attempt:
    """One product page may fail under a listing that was read to its end."""
    snapshot = attempt.snapshot
    if isinstance(attempt.error, Closed):
        raise ShopError(f"{site_of(attempt.source.url)} is locked; try again once it is open.")
    if attempt.error and not (snapshot and snapshot.complete and snapshot.items):
        raise attempt.error
    return attempt


def _missing(before: dict[int, str], after: dict[int, str]) -> list[str]:
    return sorted(name for key, name in before.items() if key not in after)


def _sentences(kinds: Iterable[tuple[str, list[str]]]) -> Iterable[str]:
    return (f"{kind}: {first_few(names)}." for kind, names in kinds if names)
