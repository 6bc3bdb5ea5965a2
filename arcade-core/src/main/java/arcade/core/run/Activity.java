package arcade.core.run;

/** Something that uses a game's channel, and so must be polled in every frame and closed at the end. */
public interface Activity extends AutoCloseable {
    /** Does the work that is due, and waits this long at most for the game's answer. */
    void poll(long nanos);

    @Override
    void close();
}
