// Has the browser decode an exported game's pictures and fill its letters: see BrowserDecoders.java. Only the page's own
// thread can decode sounds, so those come from there.
self.decoders = {
  pictures: new Map(),
  sounds: new Map(),

  async start(entries, sounds) {
    this.sounds = sounds;
    for (const path of [...entries.keys()].filter(name => name.startsWith("picture:")).map(name => name.slice(8))) {
      try {
        this.pictures.set(path, await createImageBitmap(new Blob([entries.get("file:" + path)]), {colorSpaceConversion: "none"}));
      } catch (error) {
        glue.notice(`This browser cannot read ${path}.`);
      }
    }
  },

  context: (width, height) => new OffscreenCanvas(width, height).getContext("2d", {willReadFrequently: true}),

  /** Returns some numbers, and then one for each pixel of a canvas. */
  pack(numbers, context, convert) {
    const {data} = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const packed = new Int32Array(numbers.length + data.length / 4);
    packed.set(numbers);
    for (let i = 0; i < data.length; i += 4) packed[numbers.length + i / 4] = convert(data[i], data[i + 1], data[i + 2], data[i + 3]);
    return packed;
  },

  picture(path) {
    const bitmap = this.pictures.get(path);
    if (!bitmap) return null;
    const context = this.context(bitmap.width, bitmap.height);
    context.drawImage(bitmap, 0, 0);
    return this.pack([bitmap.width, bitmap.height], context, (r, g, b, a) => a << 24 | r << 16 | g << 8 | b);
  },

  sound(path) {
    const samples = this.sounds.get(path) || null;
    this.sounds.delete(path);
    return samples;
  },

  fill(path, width, height) {
    const context = this.context(width, height);
    context.fill(new Path2D(path));
    return this.pack([], context, (r, g, b, a) => a);
  },
};
