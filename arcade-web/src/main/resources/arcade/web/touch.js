// The buttons on a touch screen. Each finger holds what it is over, so it can slide from one to another.
const touch = {
  DIRECTIONS: {UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0]},
  MAX_LABEL: 24,
  fingers: new Map(),
  keys: [],
  held: new Set(),

  start(call) {
    this.call = call;
    this.show(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", event => event.pointerType === "touch" && this.show(true));
    for (const side of [$("#directions"), $("#actions")]) {
      side.addEventListener("pointerdown", event => {
        side.setPointerCapture(event.pointerId);
        this.move(side, event);
      });
      side.addEventListener("pointermove", event => this.fingers.has(event.pointerId) && this.move(side, event));
      side.addEventListener("lostpointercapture", event => {
        if (event.target === side && this.fingers.delete(event.pointerId)) this.update();
      });
      // Safari would zoom on a double tap, and show its magnifier under a resting finger.
      side.addEventListener("touchstart", event => event.preventDefault(), {passive: false});
    }
  },

  show(shown) {
    if (shown !== document.body.classList.contains("touch")) this.call("setTouchScreen", shown);
    document.body.classList.toggle("touch", shown);
  },

  /** Takes three texts for each button: the game's name for it, the pad's, and its label. */
  setButtons(texts) {
    this.releaseAll();
    this.keys = [];
    for (let i = 0; i < texts.length; i += 3) {
      const [button, sends, label] = texts.slice(i, i + 3);
      const element = Object.assign(document.createElement("div"), {className: "key " + button, role: "button"});
      element.ariaLabel = label || button;
      element.textContent = this.DIRECTIONS[button] ? "" : label.length > this.MAX_LABEL ? button : label;
      element.style.setProperty("--letters", Math.max(1, ...element.textContent.split(" ").map(word => word.length)));
      this.keys.push({element, sends, direction: this.DIRECTIONS[button]});
    }
    const arrows = this.keys.filter(key => key.direction);
    this.cross = [0, 1].every(axis => arrows.some(key => key.direction[axis] !== 0))
        && Object.assign(document.createElement("div"), {className: "cross"});
    $("#directions").replaceChildren(...this.cross ? [this.cross] : []);
    (this.cross || $("#directions")).append(...arrows.map(key => key.element));
    $("#actions").replaceChildren(...this.keys.filter(key => !key.direction).map(key => key.element));
    $("#actions").classList.toggle("many", $("#actions").children.length > 4);
  },

  move(side, event) {
    const offset = element => {
      const box = element.getBoundingClientRect();
      return [(event.clientX - box.left) / box.width - 0.5, (event.clientY - box.top) / box.height - 0.5];
    };
    const keys = this.keys.filter(key => side.contains(key.element));
    if (this.cross && side.contains(this.cross)) {
      // Each straight direction has 60 degrees to itself, and each diagonal 30.
      const [x, y] = offset(this.cross);
      const length = Math.hypot(x, y);
      this.fingers.set(event.pointerId, keys.filter(({direction}) => length > 0.07 && direction[0] * x + direction[1] * y > length / 2));
    } else {
      const distance = key => Math.hypot(...offset(key.element));
      this.fingers.set(event.pointerId, keys.filter(key => distance(key) < 1.3).sort((a, b) => distance(a) - distance(b)).slice(0, 1));
    }
    this.update();
  },

  update() {
    const now = new Set([...this.fingers.values()].flat());
    for (const key of this.keys.filter(key => now.has(key) !== this.held.has(key))) {
      key.element.classList.toggle("held", now.has(key));
      this.call("touch", key.sends, now.has(key));
    }
    this.held = now;
  },

  releaseAll() {
    this.fingers.clear();
    this.update();
  },
};
