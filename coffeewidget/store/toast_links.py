"""What the latest toasts were about, by the token in their links."""

from coffeewidget.core.alerts.toasts import ToastSubject
from coffeewidget.store.database import Database

# Windows' notification centre keeps 20 for each app.
MAX_KEPT = 100


class ToastLinks:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, token: str, subject: ToastSubject) -> None:
        with self._db.transaction():
            self._db.run(
                """INSERT INTO toast_links (token, url, product_id, variant_id)
                   VALUES (?, ?, (SELECT id FROM products WHERE id = ?),
                           (SELECT id FROM variants WHERE id = ?))""",
                token,
                subject.url,
                subject.product_id,
                subject.variant_id,
            )
            newest = self._db.value("SELECT max(id) FROM toast_links")
            self._db.run("DELETE FROM toast_links WHERE id <= ?", newest - MAX_KEPT)

    def find(self, token: str) -> ToastSubject | None:
        sql = "SELECT url, product_id, variant_id FROM toast_links WHERE token = ?"
        row = self._db.row(sql, token)
        return ToastSubject(*row) if row else None
