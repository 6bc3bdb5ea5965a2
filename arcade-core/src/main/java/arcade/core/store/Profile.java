package arcade.core.store;

/**
 * A person, as far as stored data goes.
 *
 * @param id what progress and suspended runs are kept under; it never changes
 * @param name what score tables show
 * @param guest whether the name stays free for others
 */
public record Profile(String id, String name, boolean guest) {
    /** Returns the profile that a name belongs to. */
    public static Profile named(String name) {
        return new Profile(name, name, false);
    }

    public static Profile guest(String name) {
        return new Profile(name, name, true);
    }

    /** Returns a player who has given no name, and is called after a seat. */
    public static Profile unnamed(int seat) {
        return guest("Player " + seat);
    }
}
