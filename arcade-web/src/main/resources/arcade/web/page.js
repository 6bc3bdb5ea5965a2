// Starts the worker, which runs the Java code, and carries out what it asks for.
const page = {
  /** The id of the exported game, or nothing on the web display's page. */
  game: document.body.dataset.game,
  HUNG_MILLIS: 5000,
  LOADING_MILLIS: 30000,
  CHECK_MILLIS: 300000,
  waited: 0,

  async start() {
    if (!loader.isSupported()) return message.tooOld();
    try {
      this.entries = await loader.entries();
      const source = new Blob([this.entries.get("teavm"), "\n", this.entries.get("worker")], {type: "text/javascript"});
      this.workerUrl = URL.createObjectURL(source);
      const sounds = await this.decodeSounds();
      this.worker = this.startWorker(this, this.game
          ? ["play", this.entries, sounds, [...this.stored(), ["reduced motion", String(matchMedia("(prefers-reduced-motion)").matches)]]]
          : ["view", this.entries, new URL("socket", location.href).href.replace(/^http/, "ws"), await visit.greeting()],
          [...sounds.values()].map(samples => samples.buffer));
      this.waiting = this.LOADING_MILLIS;
      requestAnimationFrame(now => this.frame(now));
    } catch (error) {
      message.show("This page is damaged", "It may not have been downloaded whole. " + error.message);
    }
  },

  startWorker(handlers, first, transferred = []) {
    const worker = new Worker(this.workerUrl);
    worker.onmessage = ({data: [name, ...values]}) => handlers[name] && handlers[name](...values);
    worker.onerror = event => handlers.fail(event.message || "Its worker cannot start.");
    worker.postMessage(first, transferred);
    return worker;
  },

  async decodeSounds() {
    const paths = [...this.entries.keys()].filter(name => name.startsWith("sound:")).map(name => name.slice(6));
    const sounds = new Map();
    for (const path of paths) {
      message.progress(0.7 + 0.2 * sounds.size / paths.length);
      try {
        sounds.set(path, await sound.decode(this.entries.get("file:" + path)));
      } catch (error) {
        message.notice(`This browser cannot play ${path}.`);
      }
    }
    message.progress(0.9);
    return sounds;
  },

  call(...request) {
    if (this.worker) this.worker.postMessage(request);
  },

  frame(now) {
    if (!this.worker) return;
    requestAnimationFrame(next => this.frame(next));
    if (!this.waiting) {
      input.pollPads();
      this.call("frame", now, sound.framesWanted());
      this.waiting = this.HUNG_MILLIS;
      this.waited = 0;
    } else if (this.game && (this.waited += Math.min(100, now - this.lastFrame || 0)) > this.waiting) {
      this.fail(`It hung for over ${this.waiting / 1000} s.`);
    }
    this.lastFrame = now;
  },

  stored() {
    try {
      return Object.entries(localStorage).filter(([key]) => key.startsWith(this.storageKey("")))
          .map(([key, value]) => [key.slice(this.storageKey("").length), value]);
    } catch (withheld) {
      return [];
    }
  },

  storageKey(name) {
    return `arcade:${this.game}:${name}`;
  },

  /** Compares this browser with the JVM, in a worker of its own so that the game is not held up or changed. */
  checkItself() {
    const finish = problem => {
      checker.terminate();
      clearTimeout(deadline);
      document.body.dataset.check = problem ? "failed" : "passed";
      console.info("Arcade's self-check " + (problem ? "failed: " + problem : "passed"));
      if (problem) message.notice("This browser plays the game differently from the cabinet, so its replays may not verify: " + problem);
    };
    const checker = this.startWorker({checked: finish, fail: finish}, ["check", this.entries]);
    const deadline = setTimeout(finish, this.CHECK_MILLIS, "its check did not end.");
  },

  // What the worker asks for.

  ready() {
    const call = (...request) => this.call(...request);
    this.waiting = 0;
    monitor.start();
    touch.start(call);
    input.start(call);
    Object.assign($("#pause"), {hidden: false, onclick: () => input.tap("Escape")});
    Object.assign($("#replay"), {hidden: !this.game, onclick: () => call("saveReplay")});
    Object.assign($("#fullscreen"), {
      hidden: !document.fullscreenEnabled,
      onclick: () => document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    });
    if (this.game) {
      addEventListener("storage", () => this.stored().forEach(entry => call("stored", ...entry)));
      message.hide();
      this.checkItself();
      this.entries = null;
    }
  },

  played(samples) {
    this.waiting = 0;
    sound.play(samples);
  },

  present: (...picture) => monitor.present(...picture),
  notice: text => message.notice(text),
  tooOld: () => message.tooOld(),

  controls(textEntry, buttons) {
    input.setTyping(textEntry);
    if (JSON.stringify(buttons) !== this.buttons) touch.setButtons(buttons);
    this.buttons = JSON.stringify(buttons);
  },

  store(name, value) {
    try {
      localStorage.setItem(this.storageKey(name), value);
    } catch (refused) {
      if (!this.warned) message.notice("This browser does not let the page keep your best score and progress.");
      this.warned = true;
    }
  },

  download(name, content) {
    const href = URL.createObjectURL(new Blob([content], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
  },

  link(...state) {
    input.pads.clear();
    visit.show(...state);
  },

  pad: shown => document.body.classList.toggle("pad", shown),

  /** Downloads what the cabinet offers under a key. */
  file(key) {
    Object.assign(document.createElement("a"), {href: "file?" + key, download: ""}).click();
  },

  fail(reason) {
    if (this.worker) this.worker.terminate();
    this.worker = null;
    message.show(this.game ? "The game has stopped" : "The page has stopped", reason, "Start again", () => location.reload());
  },
};
