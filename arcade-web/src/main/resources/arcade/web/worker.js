// Runs the compiled Java code, off the page's thread. `glue` is what that code calls: see Glue.java.
"use strict";
let client;
let entries;
let areas = [];

const tell = name => (...values) => postMessage([name, ...values]);

self.glue = {
  file: path => entries.get("file:" + path) || null,
  paint: (x, y, width, height, pixels) => areas.push({x, y, width, height, pixels: pixels.buffer}),
  present(width, height) {
    postMessage(["present", width, height, areas], areas.map(area => area.pixels));
    areas = [];
  },
  controls: tell("controls"),
  pad: tell("pad"),
  send: message => link.socket && link.socket.readyState === WebSocket.OPEN && link.socket.send(message),
  store: tell("store"),
  download: tell("download"),
  notice: tell("notice"),
  randomInt: () => crypto.getRandomValues(new Int32Array(1))[0],
  toExponential: (value) => value.toExponential(100),
  parseDecimal: (text) => (/^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?[dDfF]?)$/.test(text) ? parseFloat(text) : NaN),
  changeCase: (text, upper) => (upper ? text.toUpperCase() : text.toLowerCase()),
  normalize: (text, form) => text.normalize(form),
};

// The web display's WebSocket, which connects again by itself unless the cabinet has sent the page away.
const link = {
  /** How many heartbeats, two a second, may go unanswered. It doubles each time, as a large message holds up the answers. */
  patience: 10,
  /** The close code whose reason is a Dismissal's name, a space and its message. */
  DISMISSED: 4000,

  start(url, greeting) {
    this.url = url;
    this.greeting = greeting;
    this.connect();
    setInterval(() => {
      if (!this.socket) return;
      if (++this.silence > this.patience) this.lose();
      else glue.send("");
    }, 500);
  },

  connect() {
    const socket = this.socket = Object.assign(new WebSocket(this.url), {binaryType: "arraybuffer"});
    this.silence = 0;
    socket.onopen = () => guarded(() => {
      socket.send(this.greeting);
      client.connect();
    });
    socket.onclose = event => this.lose(...event.code === this.DISMISSED ? event.reason.split(/ (.*)/, 2) : []);
    socket.onmessage = ({data}) => guarded(() => {
      this.silence = 0;
      if (typeof data === "string") return data && tell("file")(data);
      client.receive(new Int8Array(data));
      this.report("open");
    });
  },

  lose(reason = "LOST", text = "The game is paused.") {
    if (this.silence > this.patience) this.patience = Math.min(2 * this.patience, 120);
    Object.assign(this.socket, {onclose: null, onmessage: null}).close();
    this.socket = null;
    client.disconnect();
    const retrying = reason === "LOST" || reason === "STOPPED";
    this.report(reason, text, retrying);
    if (retrying) setTimeout(() => this.connect(), 500);
  },

  report(state, ...details) {
    const stillStopped = state === "LOST" && this.state === "STOPPED";
    if (state !== this.state && !stillStopped) tell("link")(this.state = state, ...details);
  },
};

async function load(all) {
  entries = all;
  return (await TeaVM.wasmGC.load(entries.get("code"))).exports;
}

const requests = {
  async view(all, url, greeting) {
    client = (await load(all)).start();
    tell("ready")();
    link.start(url, greeting);
  },

  async play(all, sounds, stored) {
    const code = await load(all);
    await decoders.start(entries, sounds);
    client = code.start(entries.get("game"), stored.flat());
    tell("ready")();
  },

  async check(all) {
    const code = await load(all);
    tell("checked")(code.check(entries.get("game")));
  },

  frame(now, soundFrames) {
    const samples = client.frame(now, soundFrames);
    postMessage(["played", samples], [samples.buffer]);
  },

  reconnect: () => link.socket || link.connect(),
};

async function guarded(work) {
  try {
    await work();
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError) tell("tooOld")();
    else tell("fail")(String(error && error.message || error));
  }
}

onmessage = ({data: [name, ...values]}) => guarded(() => (requests[name] ? requests : client)[name](...values));
