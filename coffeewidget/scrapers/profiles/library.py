"""Finds the profile for an address. Only files that mention its host are parsed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import idna

from coffeewidget.core.dictionaries import MAX_FILE_BYTES, Dictionaries, files_in
from coffeewidget.core.system.user_text import decode_user_text
from coffeewidget.net.addresses import host_of
from coffeewidget.scrapers.profiles.parsing import ProfileError, parse_profile
from coffeewidget.scrapers.profiles.profile import SiteProfile, host_names

TOPIC = "sites"


@dataclass
class _File:
    stamp: tuple[int, int]
    mentions: frozenset[str]
    parsed: bool = False
    profile: SiteProfile | None = None


class SiteProfiles:
    """A file that the user saves while the app runs counts from the next look-up."""

    def __init__(self, dictionaries: Dictionaries) -> None:
        self._dictionaries = dictionaries
        self._files: dict[Path, _File] = {}

    def for_url(self, url: str) -> SiteProfile | None:
        names = host_names(url)
        for path, file in self._mentioning(names):
            if not file.parsed:
                file.profile = self._parse(path)
                file.parsed = True
            if file.profile and not file.profile.hosts.keys().isdisjoint(names):
                return file.profile
        return None

    def problems(self, url: str) -> tuple[str, ...]:
        """Why files that were meant for this address are skipped."""
        self.for_url(url)
        if not (known := self._dictionaries.problems):
            return ()
        return tuple(known[path] for path, _ in self._mentioning(host_names(url)) if path in known)

    def _mentioning(self, names: list[str]) -> Iterator[tuple[Path, _File]]:
        files = [*self._shipped, *self._scan_all(self._dictionaries.user)]
        for path, file in reversed(files):  # the user's first
            if not file.mentions.isdisjoint(names):
                yield path, file

    @cached_property
    def _shipped(self) -> list[tuple[Path, _File]]:
        return [*self._scan_all(self._dictionaries.bundled)]

    def _scan_all(self, root: Path | None) -> Iterator[tuple[Path, _File]]:
        for path in files_in(root, TOPIC):
            try:
                yield path, self._scan(path)
            except OSError as error:
                self._dictionaries.report(path, error.strerror or "it cannot be read")

    def _scan(self, path: Path) -> _File:
        status = path.stat()
        stamp = status.st_mtime_ns, status.st_size
        if path not in self._files or self._files[path].stamp != stamp:
            with path.open("rb") as stream:
                text = decode_user_text(stream.read(MAX_FILE_BYTES)).lower()
            words = {
                word for word in re.findall(r"[\w.-]+", text) if "." in word or word == "localhost"
            }
            if path in self._files:
                self._dictionaries.problems.pop(path, None)
            self._files[path] = _File(stamp, frozenset(map(_as_host, words)))
        return self._files[path]

    def _parse(self, path: Path) -> SiteProfile | None:
        table = self._dictionaries.read(path)
        if table is None:
            return None
        try:
            return parse_profile(table, path.name)
        except ProfileError as error:
            line = error.line_in(decode_user_text(path.read_bytes()))
            self._dictionaries.report(path, f"{error} (at line {line})")
            return None


def _as_host(word: str) -> str:
    if not word.isascii():
        with suppress(UnicodeError):
            word = idna.encode(word, uts46=True).decode()
    return host_of(f"//{word}").rstrip(".")
