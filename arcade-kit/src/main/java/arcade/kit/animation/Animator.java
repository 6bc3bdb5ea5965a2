package arcade.kit.animation;

import arcade.api.Sprite;

/** Plays one {@link Animation} at a time, for an actor that has several. */
public final class Animator {
    private Animation animation;
    private int steps;

    /** Shows the first frame of an animation. */
    public Animator(Animation first) {
        animation = first;
    }

    /** Call it once a step, with the animation that fits now. The same one moves on, and another starts. */
    @SuppressWarnings("ReferenceEquality")
    public void step(Animation wanted) {
        if (wanted == animation) {
            steps++;
        } else {
            start(wanted);
        }
    }

    /** Shows the first frame of an animation, even if that one is playing. */
    public void start(Animation animation) {
        this.animation = animation;
        steps = 0;
    }

    /** Says whether every frame has been shown for its full time since the animation started. */
    public boolean isFinished() {
        return steps >= animation.steps();
    }

    /** Returns the sprite to draw. */
    public Sprite sprite() {
        return animation.at(steps);
    }
}
