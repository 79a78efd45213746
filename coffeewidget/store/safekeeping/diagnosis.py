"""What is wrong with a data folder's database and backups. It changes nothing."""

from contextlib import closing

from coffeewidget.core.backups import minute_text
from coffeewidget.core.text import counted
from coffeewidget.store.database import Database
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping.backup_file import cut_or_damaged, is_whole
from coffeewidget.store.safekeeping.backups import automatic, is_emptied
from coffeewidget.store.safekeeping.examination import Examination, examine
from coffeewidget.store.safekeeping.naming import listing, name_of


def examine_folder(folder: DataFolder) -> Examination:
    if is_emptied(folder):
        return Examination(damage="it is empty" if folder.database.exists() else "it is gone")
    found = examine(folder.database)
    if found.is_sound and automatic(folder):
        with closing(Database.as_it_is(folder.database)) as database:
            return found if database.version else Examination(damage="it is empty")
    return found


def diagnosis(folder: DataFolder) -> str | None:
    if folder.restoring.exists():
        return "A restore from a backup is under way, or was cut off; the next check finishes it."
    found = examine_folder(folder)
    if found.damage:
        good = next((each for each in automatic(folder) if is_whole(each.path)), None)
        remedy = "rescues what can be read"
        if good:
            remedy = f"restores the backup of {minute_text(good.made_at)}"
        cause = f"{folder.database} is damaged ({found.damage})"
        return f"{cause}. `coffeewidget doctor --mend` sets it aside, and {remedy}."
    if not found.bad_values:
        return None
    with closing(Database.as_it_is(folder.database)) as database:
        names = listing(name_of(database, bad) for bad in found.bad_values)
    count = counted(len(found.bad_values), "damaged value")
    return f"{folder.database} holds {count}, in {names}. `coffeewidget doctor --mend` mends that."


def unusable_backups(folder: DataFolder) -> list[str]:
    return [str(cut_or_damaged(each.path)) for each in automatic(folder) if not is_whole(each.path)]
