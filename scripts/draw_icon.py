"""Draw the program's icon, a glider, in the files that each system wants."""

from pathlib import Path

from PIL import Image, ImageDraw

PROJECT = Path(__file__).resolve().parent.parent
SIZE = 2048  # Drawn large and then reduced, for smooth edges.
GLIDER = (".B.", "..O", "OOO")
COLOURS = {".": "#252d3b", "O": "#6fe0bd", "B": "#56b4ff"}


def draw() -> Image.Image:
    icon = Image.new("RGBA", (SIZE, SIZE), "#141a2400")
    pen = ImageDraw.Draw(icon)
    pen.rounded_rectangle((96, 96, SIZE - 96, SIZE - 96), 420, "#141a24", "#394356", 20)
    pitch, side = 480, 416
    start = (SIZE - 2 * pitch - side) // 2
    for row, marks in enumerate(GLIDER):
        for column, mark in enumerate(marks):
            left, top = start + column * pitch, start + row * pitch
            pen.rounded_rectangle((left, top, left + side, top + side), 100, COLOURS[mark])
    return icon


if __name__ == "__main__":
    large = draw()
    large.reduce(2).save(PROJECT / "assets/icon.png", optimize=True)
    large.reduce(8).save(PROJECT / "lifeapp/view/icon.png", optimize=True)
    large.reduce(8).save(PROJECT / "assets/icon.ico")
