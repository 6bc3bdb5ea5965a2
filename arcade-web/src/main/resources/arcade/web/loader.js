// The entries that PageFile has packed into the page, and the messages that cover the screen.
const $ = selector => document.querySelector(selector);

const message = {
  show(title, text = "", action, act) {
    $("#message").hidden = false;
    $("#message h2").textContent = title;
    $("#message p").textContent = text;
    $("#message progress").hidden = true;
    Object.assign($("#message button"), {hidden: !action, textContent: action || "", onclick: act});
  },

  progress(fraction) {
    $("#message progress").value = fraction;
  },

  hide() {
    $("#message").hidden = true;
  },

  notice(text) {
    Object.assign($("#notice"), {hidden: false, textContent: text});
    clearTimeout(this.timer);
    this.timer = setTimeout(() => $("#notice").hidden = true, 3000 + 60 * text.length);
  },

  tooOld() {
    this.show("This browser is too old", "Arcade needs Chrome or Edge 119, Firefox 120 or Safari 18.2, or a later one.");
  },
};

const loader = {
  pieces: [],
  size: 0,

  add(total, base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    this.pieces.push(bytes);
    this.size += bytes.length;
    message.progress(0.7 * this.size / total);
    document.currentScript.remove();
  },

  isSupported() {
    const moduleWithStruct = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]);
    return Boolean(window.DecompressionStream && window.WebAssembly && WebAssembly.validate(moduleWithStruct));
  },

  async entries() {
    const stream = new Blob(this.pieces.splice(0)).stream().pipeThrough(new DecompressionStream("gzip"));
    const all = await new Response(stream).arrayBuffer();
    let at = 0;
    const next = () => {
      const length = new DataView(all).getInt32(at);
      at += 4 + length;
      return new Int8Array(all, at - length, length);
    };
    const entries = new Map();
    while (at < all.byteLength) entries.set(new TextDecoder().decode(next()), next());
    return entries;
  },
};
