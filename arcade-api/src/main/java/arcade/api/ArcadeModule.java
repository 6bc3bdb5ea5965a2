package arcade.api;

/** What games and displays have in common. */
public interface ArcadeModule {
    /** Called last, when the module is left or the cabinet closes. */
    default void close() {}
}
