package arcade.bench.serve;

import arcade.api.Key;

/** A visitor's end of a link, as far as a benchmark needs it. */
interface Client extends AutoCloseable {
    void tap(Key key);

    /** Says whether a text is on the screen or, in a terminal, has been written since the last key. */
    boolean shows(String text);

    long frames();

    long bytes();

    @Override
    void close();

    default void await(String text) {
        Wait.until("\"" + text + "\"", () -> shows(text));
    }

    /** Goes from the menu into a run of its game. */
    default void play() {
        await("PLAY");
        tap(Key.ENTER);
        await("start");
        tap(Key.ENTER);
    }
}
