package arcade.core.input;

import arcade.api.Button;
import arcade.api.Header;
import arcade.api.Key;
import arcade.runtime.step.ModeChoice;
import java.util.Set;

/**
 * Who receives the input.
 *
 * @param players how many players are told apart
 * @param latched the directions that stay held in a terminal without releases
 * @param textEntry whether typing keys type instead of acting as buttons
 * @param menu whether it is one of the cabinet's screens, where there is no rewind and START may be held
 */
public record Mode(int players, Set<Button> latched, boolean textEntry, boolean menu) {
    /** For a screen over a game, on which the rewind key still works. */
    public static final Mode OVER_GAME = new Mode(1, Set.of(), false, false);

    public static Mode game(Header header, ModeChoice choice, boolean textEntry) {
        return new Mode(choice.seats(header), header.latchedDirections(), textEntry, false);
    }

    public static Mode menu(boolean textEntry) {
        return new Mode(1, Set.of(), textEntry, true);
    }

    /** Returns the player whom a key set or a pad controls. Those beyond the last player start again at the first. */
    int playerAt(int seat) {
        return (seat - 1) % players + 1;
    }

    /** Says whether a key is for typing here, and so is no button. */
    public boolean types(Key key) {
        return KeyMapper.types(key, this);
    }
}
