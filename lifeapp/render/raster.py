"""Cells as a picture."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from lifeapp.render.palette import channels

SMALLEST_LINED_CELL = 6
"""Smaller cells would drown in their grid lines."""


def paint(
    shades: NDArray[np.integer], colours: Sequence[str], cell_size: int, lines: str | None = None
) -> Image.Image:
    """Draw each entry of `shades` as a square in `colours[shade]`.

    Grid lines, where the cells are large enough, take each square's top row and left column.
    The picture has a palette unless it needs more than 256 colours.
    """
    lined = lines is not None and cell_size >= SMALLEST_LINED_CELL
    palette = b"".join(map(channels, [*colours, lines] if lines and lined else colours))
    fits_a_palette = len(palette) <= 3 * 256
    index_type = np.uint8 if fits_a_palette else np.uint16
    pixels: NDArray[np.integer] = shades.astype(index_type, copy=False)
    if cell_size > 1:
        pixels = pixels.repeat(cell_size, axis=1).repeat(cell_size, axis=0)
    if lined:
        pixels[::cell_size] = pixels[:, ::cell_size] = len(colours)
    if not fits_a_palette:
        return Image.fromarray(np.frombuffer(palette, np.uint8).reshape(-1, 3).take(pixels, axis=0))
    image = Image.fromarray(np.ascontiguousarray(pixels))
    image.putpalette(palette)
    return image
