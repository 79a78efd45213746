"""Settings, secrets and the doctor."""

from coffeewidget.cli.options.parts import AddCommand, flag


def declare(command: AddCommand) -> None:
    settings = command("settings", "show the settings, or change some", json=True)
    settings.add_argument("changes", nargs="*", metavar="KEY=VALUE")
    key = command("firecrawl-key", "keep a Firecrawl key, read from standard input, in the keyring")
    flag(key, "--remove", "delete the key instead")
    doctor = command("doctor", "check this installation, and say what is wrong", json=True)
    flag(doctor, "--mend", "first mend any damage to the database, as a check that meets it does")
    flag(doctor, "--toast", "also show a test toast")
    flag(doctor, "--probe", "also check one Shopify shop that you follow, even during our pause")
