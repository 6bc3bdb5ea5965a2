// Shows the rasteriser's pixels. The canvas is a whole multiple of the picture, so that the browser only ever shrinks it
// by less than a pixel of the picture: every pixel stays a sharp block of the same size.
const monitor = {
  canvas: $("canvas"),
  picture: document.createElement("canvas"),
  multiple: 1,

  start() {
    new ResizeObserver(() => this.fit()).observe($("main"));
    addEventListener("resize", () => this.fit());
  },

  present(width, height, areas) {
    const resized = this.canvas.hidden || this.picture.width !== width || this.picture.height !== height;
    if (resized) Object.assign(this.picture, {width, height});
    const context = this.picture.getContext("2d", {alpha: false});
    for (const area of areas) {
      context.putImageData(new ImageData(new Uint8ClampedArray(area.pixels), area.width), area.x, area.y);
    }
    this.canvas.hidden = false;
    if (resized) this.fit(); else areas.forEach(area => this.copy(area));
  },

  fit() {
    const {width, height} = this.picture;
    const room = $("main").getBoundingClientRect();
    const ratio = devicePixelRatio;
    const most = Math.max(0.1, Math.min(room.width / width, room.height / height) * ratio);
    const scale = Math.floor(most) >= 0.92 * most ? Math.floor(most) : most;
    const snap = (origin, offset) => Math.round((origin + offset) * ratio) / ratio - origin + "px";
    const shown = {width: Math.floor(width * scale) / ratio, height: Math.floor(height * scale) / ratio};
    this.multiple = Math.ceil(scale);
    Object.assign(this.canvas, {width: width * this.multiple, height: height * this.multiple});
    Object.assign(this.canvas.style, {
      width: shown.width + "px",
      height: shown.height + "px",
      left: snap(room.left, (room.width - shown.width) / 2),
      top: snap(room.top, (room.height - shown.height) / 2),
      imageRendering: scale === this.multiple ? "pixelated" : "auto",
    });
    this.copy({x: 0, y: 0, width, height});
  },

  copy({x, y, width, height}) {
    const context = this.canvas.getContext("2d", {alpha: false});
    const k = this.multiple;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.picture, x, y, width, height, x * k, y * k, width * k, height * k);
  },

  /** Returns the picture's pixel under a pointer. */
  pixelAt(event) {
    const box = this.canvas.getBoundingClientRect();
    return [
      Math.floor((event.clientX - box.left) * this.picture.width / box.width) || 0,
      Math.floor((event.clientY - box.top) * this.picture.height / box.height) || 0,
    ];
  },
};
