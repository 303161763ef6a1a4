"""Caches that may hold what players wrote. An erasure empties them, so that none of it lingers."""

from typing import Protocol, TypeVar


class _Cached(Protocol):
    def cache_clear(self) -> None: ...


C = TypeVar("C", bound=_Cached)

_CACHES: list[_Cached] = []


def erasable(cached: C) -> C:
    _CACHES.append(cached)
    return cached


def empty_caches() -> None:
    for cached in _CACHES:
        cached.cache_clear()
