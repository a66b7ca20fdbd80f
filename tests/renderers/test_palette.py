import pytest
from PIL import Image

from renderers.cache import image_cache
from renderers.palette import PALETTES, UNUSED_INDEX


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_a_theme_fits_its_bank_and_leaves_replays_a_transparent_index(palette):
    assert len(palette._colours) <= UNUSED_INDEX
    assert len(palette.table) == 256 * 3


def test_an_image_cache_forgets_the_oldest_when_its_bytes_run_out():
    @image_cache(megabytes=1)
    def square(shade):
        return Image.new("L", (600, 600), shade)

    first, _, third = map(square, range(3))
    assert square(2) is third
    assert square(0) is not first
