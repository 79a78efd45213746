"""Shows an alert as a bubble and a toast. Runs on the engine's thread."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from coffeewidget.core.alerts.notices import Notice
from coffeewidget.core.alerts.toast_links import ToastAction, ToastLink
from coffeewidget.core.alerts.toasts import Toast, ToastSubject
from coffeewidget.core.baskets import Basket, Line
from coffeewidget.core.errors import BadInput, CoffeeWidgetError
from coffeewidget.core.events import EventKind
from coffeewidget.core.products import StockStatus
from coffeewidget.core.text import counted, shorten
from coffeewidget.desktop.toasts import SystemToaster, Toaster
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.jobs import Job
from coffeewidget.ui.bridge.pictures import Pictures
from coffeewidget.ui.look.formats import dotted, money

# A new coffee's picture is not kept yet, and may cost two requests and a pause between them.
PICTURE_TIMEOUT_S = 5.0

OnToast = Callable[[Toast], None]
MakeToaster = Callable[[OnToast, OnToast, OnToast], Toaster]  # given Open, Mute and Add to basket

log = logging.getLogger(__name__)


class Announcer:
    def __init__(
        self,
        host: EngineHost,
        engine: Engine,
        pictures: Pictures,
        *,
        make_toaster: MakeToaster,
        wake: Callable[[], None],
    ) -> None:
        """`wake` is called when a toast that waited for its picture can be shown."""
        self._host = host
        self._engine = engine
        self._pictures = pictures
        self._wake = wake
        self._picture_waits: dict[str, asyncio.Task[Path | None]] = {}
        self._toaster = make_toaster(
            lambda toast: self._open(toast.subject),
            lambda toast: self._mute(toast.subject),
            lambda toast: self._add_to_basket(toast.subject),
        )

    async def show_bubble(self, notice: Notice) -> None:
        await self._hand_over(lambda: self._host.noticed.emit(notice))

    def prepare_toasts(self, notices: Sequence[Notice]) -> list[Notice]:
        """Those whose picture has come, failed or taken too long. Never waits."""
        sources = {n.image: n.events[0].source_id for n in notices if n.image}
        waits = {
            url: self._picture_waits.get(url) or self._await_picture(source_id, url)
            for url, source_id in sources.items()
        }
        self._picture_waits = waits
        return [notice for notice in notices if not notice.image or waits[notice.image].done()]

    async def show_toast(self, notice: Notice) -> None:
        """Returns once the system has it, or the tray's balloon."""
        picture = await self._picture_waits[notice.image] if notice.image else None
        await self._show(
            Toast(
                notice.title,
                notice.body,
                url=notice.url,
                product_id=notice.product_id,
                picture=picture,
                variant_id=notice.variant_id if _can_be_bought(notice) else None,
            )
        )

    async def test(self) -> None:
        await self._show(Toast("Test alert", "This is how an alert will look."))

    def follow(self, link: ToastLink) -> None:
        subject = self._engine.alerts.toast_subject(link)
        if subject is None:
            log.warning("Ignored a link that names no alert of ours")
        elif link.action is ToastAction.MUTE:
            self._mute(subject)
        elif link.action is ToastAction.BASKET:
            self._add_to_basket(subject)
        else:
            self._open(subject)

    async def close(self) -> None:
        if isinstance(self._toaster, SystemToaster):
            await self._toaster.aclose()

    async def _show(self, toast: Toast, *, quietly: bool = False) -> None:
        link = self._engine.alerts.new_toast_link(toast.subject)
        toast = replace(toast, link=link, sound=self._engine.settings.current.sound and not quietly)
        if not await self._toaster.show(toast):
            await self._hand_over(lambda: self._host.toast_refused.emit(toast))

    def _await_picture(self, source_id: int, url: str) -> asyncio.Task[Path | None]:
        wait = asyncio.create_task(self._picture(source_id, url))
        wait.add_done_callback(lambda _: self._wake())
        return wait

    async def _picture(self, source_id: int, url: str) -> Path | None:
        download = self._pictures.download(source_id, url)
        await asyncio.wait([download], timeout=PICTURE_TIMEOUT_S)
        try:
            return download.result() if download.done() else None
        except Exception:  # Else this alert, and all after it, would wait for ever.
            log.exception("No picture for a toast")
            return None

    async def _hand_over(self, show: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()
        shown = asyncio.Event()

        def show_and_confirm() -> None:
            try:
                show()
            finally:
                with suppress(RuntimeError):  # The loop has closed.
                    loop.call_soon_threadsafe(shown.set)

        self._host.post(show_and_confirm)
        await shown.wait()

    def _open(self, subject: ToastSubject) -> None:
        self._host.post(lambda: self._host.toast_opened.emit(subject))

    def _mute(self, subject: ToastSubject) -> None:
        if (product_id := subject.product_id) is not None:
            host = self._host
            host.post(lambda: host.submit(lambda engine: engine.alerts.mute_from_toast(product_id)))

    def _add_to_basket(self, subject: ToastSubject) -> None:
        """A toast says how it went, since no window need be in view."""

        async def add(engine: Engine) -> None:
            try:
                if subject.product_id is None or subject.variant_id is None:
                    raise BadInput("That coffee is not known any more.")
                line = engine.baskets.add_once(subject.product_id, subject.variant_id)
                answer = _receipt(line, engine.baskets.holding(line.variant_id))
            except CoffeeWidgetError as error:
                answer = Toast("Not added to the basket", str(error))
            else:
                engine.alerts.mark_product_read(line.product_id)
            await self._show(answer, quietly=True)

        job = Job(lambda worker: add(worker.engine), writes=True)
        self._host.post(lambda: self._host.send(job))


def _can_be_bought(notice: Notice) -> bool:
    event = next((e for e in notice.events if e.variant_id == notice.variant_id), None)
    if event is None or event.kind is EventKind.REMOVED:
        return False
    return event.availability is not StockStatus.SOLD_OUT


def _receipt(line: Line, basket: Basket) -> Toast:
    """With today's price and stock, since the toast that was clicked may be days old."""
    price = line.offer.price
    bag = dotted(shorten(line.offer.size, 40), money(price) if price else None, *line.notes)
    bags = counted(sum(each.quantity for each in basket.buyable), "bag")
    whole = dotted(shorten(basket.roaster, 40), bags, *map(money, basket.totals))
    title = f"In your basket: {line.offer.title}"
    return Toast(title, f"{bag}\n{whole}".strip(), variant_id=line.variant_id)
