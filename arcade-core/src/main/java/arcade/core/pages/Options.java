package arcade.core.pages;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * What the command line asked of a cabinet.
 *
 * @param player the name to play under, instead of the one in the settings
 * @param seed the seed of every run, which then is not ranked
 */
public record Options(Optional<String> display, Optional<String> player, OptionalLong seed, boolean kiosk) {
    public static final Options NONE = new Options(Optional.empty(), Optional.empty(), OptionalLong.empty(), false);
}
