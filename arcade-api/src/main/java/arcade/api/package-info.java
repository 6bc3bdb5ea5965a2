/**
 * The contract between the cabinet and its plugins. Start at {@link arcade.api.Plugin}.
 *
 * <p>Values here are immutable: each {@code with…} method returns a changed copy. Positions are in pixels from the
 * screen's top-left corner. Later API levels may add drawables, events and enum constants, so ignore those that you do
 * not know.
 */
@NullMarked
package arcade.api;

import org.jspecify.annotations.NullMarked;
