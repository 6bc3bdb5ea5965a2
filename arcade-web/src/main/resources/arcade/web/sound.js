// Plays the mixer's samples as buffers scheduled end to end, as a page on plain HTTP has no AudioWorklet.
const sound = {
  RATE: 48000,
  /** So many frames are 1/128 s, so a multiple of them is an exact time, and no buffer starts between two samples. */
  UNIT: 375,
  /** How many frames are scheduled ahead. It grows if this browser keeps falling behind. */
  lead: 2625,
  next: 0,

  /** Browsers allow this only in answer to a key or a tap. */
  start() {
    this.context = this.context || new AudioContext({sampleRate: this.RATE});
    if (this.context.state !== "running") this.context.resume();
  },

  /** Returns the first frame that can still be scheduled. */
  earliest() {
    return Math.ceil((this.context.currentTime + (this.context.baseLatency || 0)) * this.RATE / this.UNIT) * this.UNIT;
  },

  framesWanted() {
    if (!this.context || this.context.state !== "running") return 0;
    return Math.max(0, Math.min(this.lead, this.earliest() + this.lead - this.next));
  },

  play(samples) {
    const frames = samples.length / 2;
    if (frames === 0) return;
    const late = this.earliest() - this.next;
    if (late > 0) {
      if (this.next > 0 && late < this.RATE / 4) this.lead = Math.min(this.lead + 2 * this.UNIT, 9000);
      this.next += late + this.UNIT;
    }
    const buffer = this.context.createBuffer(2, frames, this.RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) {
        channel[i] = samples[2 * i + side] / 32768 * (late > 0 ? Math.min(1, i / this.UNIT) : 1);
      }
    }
    const source = new AudioBufferSourceNode(this.context, {buffer});
    source.connect(this.context.destination);
    source.start(this.next / this.RATE);
    this.next += frames;
  },

  /** Returns a sound file's number of channels, and then its 16-bit samples at the mixer's rate. */
  async decode(file) {
    let decoded = await new OfflineAudioContext(2, 1, this.RATE).decodeAudioData(file.slice().buffer);
    if (decoded.numberOfChannels > 2) {
      const stereo = new OfflineAudioContext(2, decoded.length, this.RATE);
      const source = new AudioBufferSourceNode(stereo, {buffer: decoded});
      source.connect(stereo.destination);
      source.start();
      decoded = await stereo.startRendering();
    }
    const channels = decoded.numberOfChannels;
    const samples = new Int16Array(1 + decoded.length * channels);
    samples[0] = channels;
    for (let side = 0; side < channels; side++) {
      const channel = decoded.getChannelData(side);
      for (let i = 0; i < channel.length; i++) {
        samples[1 + i * channels + side] = Math.max(-32768, Math.min(32767, Math.round(channel[i] * 32768)));
      }
    }
    return samples;
  },
};
