"""What the windows and the command line are told of backups."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct

from coffeewidget.core.text import counted

SUFFIX = ".coffeewidget"


class Contents(Struct, frozen=True, kw_only=True):
    """Of a backup."""

    made_at: datetime
    roasters: int
    rules: int
    stars: int

    def __str__(self) -> str:
        roasters = counted(self.roasters, "roaster")
        return f"{roasters}, {counted(self.rules, 'rule')} and {counted(self.stars, 'star')}"


class Saved(Struct, frozen=True, kw_only=True):
    path: Path
    contents: Contents
    secrets: tuple[str, ...]  # in use, and left out

    def sentences(self) -> list[str]:
        said = [f"Backed up {self.contents}, with history and settings, to {self.path}."]
        if self.secrets:
            said.append(f"On another computer, enter again: {'; '.join(self.secrets)}.")
        return said


class Restored(Struct, frozen=True, kw_only=True):
    contents: Contents
    replaced: Path  # a backup of what was there
    missing_secrets: tuple[str, ...]

    def sentences(self) -> list[str]:
        said = [f"Restored {self.contents}, as they were on {minute_text(self.contents.made_at)}."]
        if self.missing_secrets:
            missing = "; ".join(self.missing_secrets)
            said.append(f"A backup holds no secrets. Enter again: {missing}.")
        return [*said, f"What was here before is kept in {self.replaced}."]


def minute_text(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d at %H:%M}"
