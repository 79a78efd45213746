from coffeewidget.ui.adding.restoring import restore_from_file
from coffeewidget.ui.settings.backup_card import BackupCard
from tests.support.forms import click, dialog_of, pick_file, shown, texts, wait_for_text


def test_a_backup_is_made_and_restored_while_the_app_runs(app, shop, tmp_path):
    card = shown(app, BackupCard(app.context))
    wait_for_text(app, card, "There is none yet")
    source = app.follow(shop)
    wait_for_text(app, card, "The last is from")
    path = tmp_path / "R&D.coffeewidget"
    click(card, "Back up…")
    pick_file(app, card, path)
    wait_for_text(app, card, "Backed up 1 roaster")

    app.do(lambda engine: engine.products.star(1))
    app.do(lambda engine: engine.settings.change({"unit": "lb"}))
    click(card, "Restore…")
    pick_file(app, card, path)
    dialog = dialog_of(app, card)
    assert "R&D.coffeewidget will take the place" in texts(dialog)
    click(dialog, "Restore")
    wait_for_text(app, dialog, "Restored 1 roaster, 0 rules and 0 stars")
    app.check()
    assert (app.context.settings.unit, app.store.preferences.stars()) == ("100g", [])
    assert app.queries.source(source.id).health.status == "completed"
    assert (app.toaster.shown, app.errors) == ([], [])


def test_with_nothing_to_replace_it_does_not_ask_and_is_done_only_if_it_worked(app, tmp_path):
    window = shown(app, BackupCard(app.context))
    done = []
    (tmp_path / "bad").write_bytes(b"name,url")
    app.do(lambda engine: engine.backups.back_up(tmp_path / "good"))
    for name, said, calls in (("bad", "no coffeewidget backup", []), ("good", "Restored", [1])):
        restore_from_file(app.context, window, lambda: done.append(1))
        pick_file(app, window, tmp_path / name)
        dialog = dialog_of(app, window)
        wait_for_text(app, dialog, said)
        app.settle()
        assert dialog.height() >= dialog.heightForWidth(dialog.width())
        click(dialog, "Close")
        assert done == calls
