from tests.cli.test_commands import followed, run  # noqa: F401

# ruff: noqa: F811


def test_a_purchase_is_added_edited_listed_and_removed(run, followed):
    coffee = followed.items[0]
    run("bought", "add", "1", "--size", coffee.bags[1].title, "--thumb", "up")
    run("bought", "edit", "1", "--note", "Peach\n\x1b[2J 珈琲")
    [row] = run.json("bought", "list")["purchases"]
    assert (row["id"], row["title"], row["variant"]) == ("1", coffee.title, coffee.bags[1].title)
    assert (row["thumb"], row["note"]) == ("up", "Peach\n\x1b[2J 珈琲")
    assert "Peach [2J 珈琲" in run("bought", "list")
    run("bought", "edit", "1", "--thumb", "none", "--note", "")
    [row] = run.json("bought", "list")["purchases"]
    assert (row["thumb"], row["note"]) == (None, "")
    run("bought", "remove", "1")
    assert run.json("bought", "list") == {"purchases": []}


def test_a_refused_edit_says_why_and_changes_nothing(run, followed):
    run("bought", "add", "1", "--note", "Mine")
    before = run("bought", "list", "--json")
    for arguments, cause in (
        (["1"], "--thumb or --note"),
        (["2", "--thumb", "up"], "no purchase 2"),
        (["1", "--thumb", "up", "--note", "x" * 2001], "2,000 characters"),
    ):
        run("bought", "edit", *arguments, status=1)
        assert cause in run.errors
    assert run("bought", "list", "--json") == before
