"""Caches of images, bounded by their bytes."""

from collections.abc import Callable
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from PIL.Image import Image

Arguments = ParamSpec("Arguments")

_OVERHEAD_BYTES = 1024  # the objects around the pixels


def image_cache(
    megabytes: float,
) -> Callable[[Callable[Arguments, Image]], Callable[Arguments, Image]]:
    """Keep a function's latest images. Threads share them, so copy one before changing it."""
    images: LRUCache[object, Image] = LRUCache(megabytes * 2**20, getsizeof=_weight)
    return cached(images, lock=Lock())


def _weight(image: Image) -> int:
    # Pillow holds a byte for each pixel and a pointer for each row.
    return (image.width + 8) * image.height + _OVERHEAD_BYTES
