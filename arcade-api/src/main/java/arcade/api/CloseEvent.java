package arcade.api;

/** From a display: the player asked to quit. The cabinet saves, then calls {@link ArcadeModule#close} on the game. */
public final class CloseEvent extends Event {
    static final CloseEvent INSTANCE = new CloseEvent();

    private CloseEvent() {}

    @Override
    public String toString() {
        return "close";
    }
}
