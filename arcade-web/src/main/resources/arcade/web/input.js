// Passes the keyboard, the mouse, pads and typed text to the worker.
const input = {
  MOUSE_BUTTONS: ["LEFT", "MIDDLE", "RIGHT"],
  /** A phone's keyboard reports Backspace only as an edit, so the field always has something to delete. */
  PADDING: " ".repeat(16),
  field: $("#text"),
  typing: false,
  typed: "",
  buttons: 0,
  scrolled: 0,
  pads: new Map(),

  start(call) {
    this.call = call;
    addEventListener("keydown", event => this.key(event, event.repeat ? "REPEAT" : "PRESS"));
    addEventListener("keyup", event => this.key(event, "RELEASE"));
    this.field.addEventListener("input", event => this.edit(event));
    this.field.addEventListener("compositionend", () => this.clearField());
    $("#keyboard").onclick = () => this.field.focus();
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      $("main").addEventListener(type, event => this.point(event));
    }
    $("main").addEventListener("pointerdown", () => $("button:focus") && $("button:focus").blur());
    $("main").addEventListener("wheel", event => this.scroll(event), {passive: false});
    for (const type of ["contextmenu", "gesturestart", "dblclick", "mousedown"]) {
      addEventListener(type, event => event.target.closest("#message") || event.preventDefault());
    }
    addEventListener("pointerdown", () => window.focus());
    addEventListener("pointerup", () => sound.start());
    addEventListener("blur", () => this.leave());
    addEventListener("focus", () => call("focus", true));
    document.addEventListener("visibilitychange", () => document.hidden && this.leave());
    // The browser keeps the Esc that ends fullscreen for itself.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.leave());
  },

  leave() {
    touch.releaseAll();
    this.buttons = 0;
    this.call("focus", false);
  },

  tap(code) {
    for (const action of ["PRESS", "RELEASE"]) this.call("key", code, action, false, false, false);
  },

  key(event, action) {
    const inField = event.target === this.field;
    const browsers = event.metaKey || event.code === "F11" || event.code === "F12" || (event.code === "Tab" && event.shiftKey);
    const forButton = event.target.closest("button") && ["Enter", " ", "Tab"].includes(event.key);
    if (action !== "RELEASE" && (browsers || forButton || event.isComposing || event.keyCode === 229)) {
      return;
    }
    sound.start();
    if (!inField) touch.show(false);
    const arrow = event.key.startsWith("Arrow") ? event.key : null;
    const code = (event.code.startsWith("Numpad") && arrow) || event.code || event.key;
    this.call("key", code, action, event.shiftKey, event.ctrlKey, event.altKey);
    // macOS sends no release for a key that was let go under Command.
    if (event.key === "Meta" && action === "RELEASE") this.leave();
    const types = inField && ([...event.key].length === 1 || event.key === "Dead" || event.key === "Unidentified");
    const shortcut = event.ctrlKey && /^(Key[LNRTW]|Digit|Minus|Equal|Tab|F5)/.test(event.code);
    if (!types && !shortcut) event.preventDefault();
  },

  setTyping(typing) {
    if (typing === this.typing) return;
    this.typing = typing;
    this.clearField();
    if (typing) this.field.focus(); else this.field.blur();
    $("#keyboard").hidden = !typing || !matchMedia("(any-pointer: coarse)").matches;
  },

  clearField() {
    this.field.value = this.typed = this.PADDING;
  },

  /** Sends the difference between the field's last text and this one, which also covers input methods and pasting. */
  edit(event) {
    const before = [...this.typed];
    const now = [...this.field.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (let i = same; i < before.length; i++) this.tap("Backspace");
    for (let i = same; i < Math.min(now.length, same + 4000); i += 500) this.call("text", now.slice(i, i + 500).join(""));
    this.typed = this.field.value;
    if (!event.isComposing) this.clearField();
  },

  point(event) {
    if (!event.isPrimary && event.pointerType !== "touch") return;
    if (event.type === "pointerdown" && this.buttons === 0) {
      this.pointer = event.pointerId;
      $("main").setPointerCapture(event.pointerId);
      if (this.typing && event.pointerType === "mouse") this.field.focus();
    } else if (event.pointerType === "touch" && event.pointerId !== this.pointer) {
      return;
    }
    const pixel = monitor.pixelAt(event);
    if (String(pixel) !== this.pixel) this.call("mouseMove", ...pixel);
    this.pixel = String(pixel);
    [1, 4, 2].forEach((bit, i) => {
      if ((event.buttons ^ this.buttons) & bit) this.call("mouseButton", this.MOUSE_BUTTONS[i], Boolean(event.buttons & bit), ...pixel);
    });
    this.buttons = event.buttons;
  },

  scroll(event) {
    event.preventDefault();
    this.scrolled -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : Math.sign(event.deltaY);
    const notches = Math.trunc(this.scrolled);
    this.scrolled -= notches;
    if (notches !== 0) this.call("mouseWheel", notches, ...monitor.pixelAt(event));
  },

  pollPads() {
    let pads = [];
    try {
      pads = [...navigator.getGamepads()].filter(pad => pad && pad.connected);
    } catch (withheld) {
      // Some browsers have no pads on plain HTTP, or inside another site's frame.
    }
    for (const pad of pads) {
      const pressed = pad.buttons.slice(0, 17).reduce((bits, button, i) => bits | (button.pressed << i), 0);
      const state = [pad.id.slice(0, 200), pressed, ...[0, 1].map(axis => Math.round(20 * (pad.axes[axis] || 0)) / 20)];
      if (String(state) !== this.pads.get(pad.index)) this.call("gamepad", pad.index, ...state);
      if (pressed !== 0) sound.start();
      this.pads.set(pad.index, String(state));
    }
    for (const index of this.pads.keys()) {
      if (!pads.some(pad => pad.index === index) && this.pads.delete(index)) this.call("gamepadGone", index);
    }
  },
};
