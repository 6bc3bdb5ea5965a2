package arcade.runtime.audio;

import arcade.api.Sound;
import arcade.runtime.assets.Clip;

/** One playing of a clip, on the run's time line of sample frames. One thread changes it while another reads it. */
public final class Voice {
    /** How a voice sounds from a frame of the run on, at which it had reached a position in its clip. */
    public record Setting(float left, float right, double pitch, boolean music, long frame, double position) {
        static Setting of(Sound sound, long frame, double position) {
            float left = (float) (sound.volume() * Math.min(1, 1 - sound.pan()));
            float right = (float) (sound.volume() * Math.min(1, 1 + sound.pan()));
            return new Setting(left, right, sound.pitch(), sound.isMusic(), frame, position);
        }
    }

    /** Grows in the order in which the voices of a run start. */
    public final long serial;

    public final Clip clip;
    public final boolean loops;
    public final long start;
    private volatile Setting setting;
    private volatile boolean stopped;

    Voice(long serial, Clip clip, Sound sound, long start) {
        this(serial, clip, sound.kind() == Sound.Kind.LOOP, start, Setting.of(sound, start, 0));
    }

    public Voice(long serial, Clip clip, boolean loops, long start, Setting setting) {
        this.serial = serial;
        this.clip = clip;
        this.loops = loops;
        this.start = start;
        this.setting = setting;
    }

    Voice copy() {
        Voice copy = new Voice(serial, clip, loops, start, setting);
        copy.stopped = stopped;
        return copy;
    }

    public Setting setting() {
        return setting;
    }

    public void change(Setting next) {
        setting = next;
    }

    /** Goes on from a frame of the run with another volume, pan and pitch. */
    void change(Sound sound, long frame) {
        setting = Setting.of(sound, frame, positionAt(frame));
    }

    public void stop() {
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }

    /** Returns the position in the clip at a frame of the run. It is past the clip's end once an effect is over. */
    double positionAt(long frame) {
        Setting now = setting;
        double position = now.position + Math.max(0, frame - now.frame) * now.pitch;
        return loops ? clip.loop().wrap(position) : position;
    }

    /** Returns the frame of the run at which an effect is over. */
    long end() {
        return start + (long) Math.ceil(clip.frames() / setting.pitch);
    }
}
