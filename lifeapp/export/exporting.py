"""Writing an export, previewing it, and saying beforehand what it will not keep."""

from dataclasses import replace
from pathlib import Path
from typing import IO

from PIL import Image

from lifeapp.export import gif, table, web_page
from lifeapp.export.camera import Camera, shrink_for
from lifeapp.export.chart import population_chart
from lifeapp.export.film import Film, pattern_after
from lifeapp.export.request import ExportRequest, kind_of
from lifeapp.formats.atomic import replacing
from lifeapp.i18n import number, tr
from lifeapp.model.errors import LimitError
from lifeapp.model.job import Job

MAX_FRAMES = 1_000_000
_PREVIEW_SAMPLES = 200


def export(request: ExportRequest, path: Path, job: Job | None = None) -> None:
    """The kind follows the ending. After an error or `Cancelled`, `path` is as it was."""
    request.check()
    kind, job = kind_of(path), job or Job()
    with replacing(path) as file:
        _WRITERS[kind](file, request, job)
        job.check()


def preview(
    request: ExportRequest, kind: str, size: tuple[int, int], job: Job | None = None
) -> Image.Image:
    """An RGB picture no larger than `size`: the first frame, or a table's population curve."""
    request.check()
    job = job or Job()
    if kind == "csv":
        film = _sampled(Film(request.pattern, None, request.generations))
        populations = [cells.population for _elapsed, cells in film.frames(job)]
        return population_chart(populations, request.theme, size)
    film = _sampled(_animation(request, job)) if kind == "gif" else _still(request, job)
    picture = _first_frame(request, film, job).convert("RGB")
    picture.thumbnail(size, Image.Resampling.LANCZOS)
    return picture


def caveats(request: ExportRequest, kind: str) -> list[str]:
    """Sentences on what this export will not keep. Quick: it runs no generations."""
    pattern, notes = request.pattern, []
    scene = request.area or pattern.world.board or pattern.cells.bounds
    if pattern.rule.has_b0 and not pattern.world.board:
        notes.append(tr("With B0, only cells that differ from the endless background count."))
    if kind in ("gif", "png") and scene and (shrink := shrink_for(scene, request.cell_size)):
        message = tr("The area is so large that one pixel stands for {side}x{side} cells or more.")
        notes.append(message.format(side=1 << shrink))
    if kind == "gif" and request.frames_per_second > gif.FASTEST_FRAME_RATE:
        notes.append(tr("A GIF plays at no more than 50 frames a second."))
    if kind == "csv" and request.area:
        notes.append(tr("The table counts the whole pattern, not just the chosen area."))
    if kind == "html" and request.area:
        notes.append(tr("The page holds the whole pattern and opens on the chosen area."))
    if kind == "html" and not request.generations:
        try:
            web_page.check_limits(pattern)
        except LimitError as error:
            notes.append(str(error))
    return notes


def _write_gif(file: IO[bytes], request: ExportRequest, job: Job) -> None:
    film = _animation(request, job)
    camera = Camera(request, film, film.scene(job.subtask()))
    gif.write(file, (camera.shoot(*frame) for frame in film.frames(job)), request.frames_per_second)


def _write_png(file: IO[bytes], request: ExportRequest, job: Job) -> None:
    _first_frame(request, _still(request, job), job).save(file, "PNG")


def _write_csv(file: IO[bytes], request: ExportRequest, job: Job) -> None:
    table.write(file, request.pattern, request.generations, job)


def _write_html(file: IO[bytes], request: ExportRequest, job: Job) -> None:
    film = _still(request, job)
    text = web_page.page(request, film.pattern, film.scene(job.subtask()))
    file.write(text.encode(errors="replace"))


_WRITERS = {"gif": _write_gif, "png": _write_png, "csv": _write_csv, "html": _write_html}


def _animation(request: ExportRequest, job: Job) -> Film:
    if request.loop_one_period:
        from lifeapp.export.loop import one_period  # Brings in the analysis.

        film = one_period(request.pattern, request.area, request.step, job)
    else:
        film = Film(request.pattern, request.area, request.generations, request.step)
    if film.frame_count > MAX_FRAMES:
        message = tr("The animation is over the limit of {limit} frames. Use a larger step.")
        raise LimitError(message.format(limit=number(MAX_FRAMES)))
    return film


def _still(request: ExportRequest, job: Job) -> Film:
    return Film(pattern_after(request.pattern, request.generations, job), request.area)


def _sampled(film: Film) -> Film:
    return replace(film, step=max(film.step, film.length // _PREVIEW_SAMPLES))


def _first_frame(request: ExportRequest, film: Film, job: Job) -> Image.Image:
    return Camera(request, film, film.scene(job.subtask())).shoot(0, film.pattern.cells)
