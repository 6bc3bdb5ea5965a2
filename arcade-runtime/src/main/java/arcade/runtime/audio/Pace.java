package arcade.runtime.audio;

import arcade.api.DisplayContext;

/**
 * Keeps the listener's place in a run near the step number. The device and the steps have a clock each, so the sound
 * plays a little faster or slower, by too little to hear.
 */
final class Pace {
    /** Further behind the steps than this, the listener has missed something and should jump. */
    private static final int MAX_BEHIND = DisplayContext.SAMPLE_RATE / 5;

    /** The listener gets ahead when a step is late. Repeating music is worse than skipping it, so this is more. */
    private static final int MAX_AHEAD = DisplayContext.SAMPLE_RATE / 2;

    /** An error this small is only the jitter between steps and reads. */
    private static final int SLACK = 240;

    private static final double SMOOTHING = 0.02;
    private static final double CATCH_UP_FRAMES = 4.0 * DisplayContext.SAMPLE_RATE;

    /** Nine cents of pitch. */
    private static final double MAX_SPEED_CHANGE = 0.005;

    private double frame;
    private double meanError;
    private double rate = 1;

    /** Sets the fraction of the usual rate at which the steps come. */
    void setRate(double rate) {
        this.rate = rate;
    }

    /** Says that the listener is now exactly at a frame of the run. */
    void jumpTo(long frame) {
        this.frame = (double) frame;
        meanError = 0;
    }

    /** Aims at the frame that a new step has reached, and returns false if that is too far away to reach by speed. */
    boolean steerTo(long target) {
        double error = target - frame;
        meanError += SMOOTHING * (error - meanError);
        return error <= MAX_BEHIND && -error <= MAX_AHEAD;
    }

    /** Returns the frames of the run to play in each frame of the device. */
    double speed() {
        double excess = Math.max(0, Math.abs(meanError) - SLACK);
        return rate + Math.copySign(Math.min(MAX_SPEED_CHANGE, excess / CATCH_UP_FRAMES), meanError);
    }

    void played(int deviceFrames) {
        frame += deviceFrames * speed();
    }
}
