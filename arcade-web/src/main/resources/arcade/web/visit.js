// Who this browser is to a cabinet, and the state of its link. An exported game uses none of it.
const visit = {
  /** Set by the server on the page of an invitation. */
  invited: false,
  TITLES: {
    QUIT: "Goodbye", REPLACED: "Playing elsewhere", REMOVED: "Removed", ENDED: "Goodbye",
    FULL: "No room", TOO_MANY: "No room", STOPPED: "Waiting for the server", LOST: "The link is lost",
  },

  /** Returns the first message to the cabinet. Somebody who is invited is asked for a name and a role first. */
  async greeting() {
    const fields = new URLSearchParams({token: this.token()});
    if (this.invited) {
      const answer = new URLSearchParams(this.recall("sessionStorage", "answer" + location.pathname) || await this.ask());
      this.remember("sessionStorage", "answer" + location.pathname, answer);
      answer.forEach((value, key) => fields.set(key, value));
    }
    return fields.toString();
  },

  /** A browser that keeps nothing has no token, and is a guest. */
  token() {
    if (!this.recall("localStorage", "token")) {
      const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
      this.remember("localStorage", "token", bytes.map(byte => byte.toString(16).padStart(2, "0")).join(""));
    }
    return this.recall("localStorage", "token");
  },

  ask() {
    const form = $("#join");
    form.elements.name.value = this.recall("localStorage", "name");
    form.hidden = false;
    message.hide();
    return new Promise(resolve => form.onsubmit = event => {
      event.preventDefault();
      const name = form.elements.name.value.trim();
      this.remember("localStorage", "name", name);
      form.hidden = true;
      sound.start();
      resolve({name, role: event.submitter.value});
    });
  },

  recall(storage, key) {
    try {
      return window[storage].getItem("arcade-visitor:" + key) || "";
    } catch (withheld) {
      return "";
    }
  },

  remember(storage, key, value) {
    try {
      window[storage].setItem("arcade-visitor:" + key, value);
    } catch (withheld) {
      // It is asked for again at the next visit.
    }
  },

  /** Takes "open", or a Dismissal's name and message, and whether the page is connecting again by itself. */
  show(state, text, retrying) {
    if (state === "open") message.hide();
    else if (retrying) message.show(this.TITLES[state], text + " Trying to reach the cabinet again…");
    else if (state === "ENDED" || state === "REMOVED") message.show(this.TITLES[state], text + " You can close this page.");
    else message.show(this.TITLES[state] || "Disconnected", text, state === "REPLACED" ? "Play here" : "Connect again", () => page.call("reconnect"));
  },
};
