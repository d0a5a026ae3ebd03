// The part of the world that the canvas shows. Lengths are in the screen's own pixels.
const SMALLEST_LINED_CELL = 6;
const LARGEST_FITTED_CELL = 32;

class View {
  x = 0; // The position in the middle of the canvas, in cells.
  y = 0;
  zoom = 1;

  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.resize();
  }

  // Large cells take a whole number of pixels, so that they are all alike and sharp.
  get cellSize() { return this.zoom >= 2 ? Math.floor(this.zoom) : this.zoom; }
  get left() { return Math.round(this.canvas.width / 2 - this.x * this.cellSize); }
  get top() { return Math.round(this.canvas.height / 2 - this.y * this.cellSize); }

  resize() {
    this.canvas.width = Math.max(1, Math.round(this.canvas.clientWidth * devicePixelRatio));
    this.canvas.height = Math.max(1, Math.round(this.canvas.clientHeight * devicePixelRatio));
  }

  fit(area) {
    const fitting = Math.min(this.canvas.width / area.width, this.canvas.height / area.height);
    this.zoom = Math.min(fitting * 0.96, LARGEST_FITTED_CELL * devicePixelRatio);
    this.x = area.x + area.width / 2;
    this.y = area.y + area.height / 2;
  }

  pan(dx, dy) {
    this.x -= dx / this.cellSize;
    this.y -= dy / this.cellSize;
  }

  // The cell at the pixel (x, y) stays where it is.
  magnify(factor, x = this.canvas.width / 2, y = this.canvas.height / 2) {
    const [dx, dy] = [x - this.canvas.width / 2, y - this.canvas.height / 2];
    this.pan(-dx, -dy);
    this.zoom = Math.max(2 ** -16, Math.min(this.zoom * factor, 200));
    this.pan(dx, dy);
  }

  cellAt(x, y) {
    return [x - this.left, y - this.top].map((pixels) => Math.floor(pixels / this.cellSize));
  }

  draw(world) {
    const { pen, cellSize, left, top } = this;
    const { width, height } = this.canvas;
    const visible = (start, cells, length) =>
      cells ? [Math.max(start, 0), Math.min(start + cells * cellSize, length)] : [0, length];
    const [x0, x1] = visible(left, START.width, width);
    const [y0, y1] = visible(top, START.height, height);
    pen.fillStyle = START.outside;
    pen.fillRect(0, 0, width, height);
    if (x1 <= x0 || y1 <= y0) return;
    pen.fillStyle = START.colours[0];
    pen.fillRect(x0, y0, x1 - x0, y1 - y0);

    const side = Math.ceil(cellSize);
    let shown = 0;
    world.forEach((column, row, state) => {
      const x = Math.floor(left + column * cellSize);
      const y = Math.floor(top + row * cellSize);
      if (x <= -side || y <= -side || x >= width || y >= height) return;
      if (state !== shown) pen.fillStyle = START.colours[(shown = state)];
      pen.fillRect(x, y, side, side);
    });

    if (!START.lines || cellSize < SMALLEST_LINED_CELL) return;
    pen.fillStyle = START.lines;
    const firstLine = (origin, start) => origin + Math.ceil((start - origin) / cellSize) * cellSize;
    for (let x = firstLine(left, x0); x <= x1; x += cellSize) pen.fillRect(x, y0, 1, y1 - y0);
    for (let y = firstLine(top, y0); y <= y1; y += cellSize) pen.fillRect(x0, y, x1 - x0, 1);
  }
}
