"""Holding alerts back, marking them as read, and following a click on a toast."""

import logging
import secrets
from collections.abc import Iterable
from datetime import datetime

from coffeewidget.core.alerts.toast_links import TOKEN_BYTES, ToastAction, ToastLink
from coffeewidget.core.alerts.toasts import ToastSubject
from coffeewidget.core.errors import StorageError
from coffeewidget.store.store import Store

log = logging.getLogger(__name__)


class AlertCommands:
    def __init__(self, store: Store) -> None:
        self._store = store

    def snooze(self, until: datetime | None) -> None:
        self._store.state.snooze(until)

    def mark_read(self, event_ids: Iterable[int] | None = None) -> None:
        """Without ids, all of them."""
        self._store.events.mark_read(event_ids)

    def mark_product_read(self, product_id: int) -> None:
        self._store.events.mark_product_read(product_id)

    def mute_from_toast(self, product_id: int) -> None:
        with self._store.transaction():
            self._store.preferences.mute(product_id, muted=True)
            self.mark_product_read(product_id)

    def new_toast_link(self, subject: ToastSubject) -> ToastLink | None:
        """It outlasts the app. None while nothing can be stored, which must not cost the toast."""
        token = secrets.token_hex(TOKEN_BYTES)
        try:
            self._store.toast_links.add(token, subject)
        except StorageError as error:
            log.warning("A toast has no link: %s", error)
            return None
        return ToastLink(ToastAction.OPEN, self._store.folder.key, token)

    def toast_subject(self, link: ToastLink) -> ToastSubject | None:
        return self._store.toast_links.find(link.token)
