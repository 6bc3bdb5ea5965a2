// Has the browser decode an exported game's pictures and draw its letters: see BrowserDecoders.java. Only the page's own
// thread can decode sounds, so those come from there.
self.decoders = {
  pictures: new Map(),
  sounds: new Map(),
  families: new Map(),

  async start(entries, sounds) {
    this.sounds = sounds;
    for (const name of entries.keys()) {
      const [, kind, path] = /^(picture|font):(.*)$/s.exec(name) || [];
      try {
        if (kind === "picture") await this.loadPicture(path, entries.get("file:" + path));
        if (kind === "font") await this.loadFont(path, entries.get("file:" + path));
      } catch (error) {
        glue.notice(`This browser cannot read ${path}.`);
      }
    }
  },

  async loadPicture(path, file) {
    this.pictures.set(path, await createImageBitmap(new Blob([file]), {colorSpaceConversion: "none"}));
  },

  async loadFont(path, file) {
    const family = "game" + this.families.size;
    this.families.set(path, family);
    fonts.add(await new FontFace(family, file.slice().buffer).load());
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

  letter(path, codePoint, pixelsPerEm) {
    if (!this.families.has(path)) return new Int32Array(4);
    const style = {font: `${pixelsPerEm}px ${this.families.get(path)}, sans-serif`, textRendering: "geometricPrecision", direction: "ltr"};
    const text = String.fromCodePoint(codePoint);
    const box = Object.assign(this.context(1, 1), style).measureText(text);
    const left = -Math.ceil(box.actualBoundingBoxLeft) - 1;
    const top = -Math.ceil(box.actualBoundingBoxAscent) - 1;
    const width = Math.max(1, Math.ceil(box.actualBoundingBoxRight) + 1 - left);
    const height = Math.max(1, Math.ceil(box.actualBoundingBoxDescent) + 1 - top);
    const context = Object.assign(this.context(width, height), style);
    context.fillText(text, -left, -top);
    return this.pack([width, height, left, top], context, (r, g, b, a) => a);
  },
};
