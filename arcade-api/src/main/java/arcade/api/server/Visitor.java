package arcade.api.server;

import java.util.Optional;

/**
 * Somebody who has connected. The cabinet asks them for whatever is left empty, if it needs that.
 *
 * @param code that of their {@link Admission}
 * @param address where they connect from, by which limits are counted
 * @param identity what they have proved and can prove again, such as a key's fingerprint. It is empty for a guest
 * @param name the name that they ask for
 * @param role how they want to take part, if they have been invited
 */
public record Visitor(String code, String address, String identity, String name, Optional<Role> role) {
    /** A way to take part in somebody else's game. */
    public enum Role {
        /** They have a seat, and see and hear the game. */
        SCREEN,
        /** They have a seat, and look at another screen. */
        PAD,
        SPECTATOR
    }
}
