/** The player's settings, and the TOML file that keeps them. */
@NullMarked
package arcade.core.settings;

import org.jspecify.annotations.NullMarked;
