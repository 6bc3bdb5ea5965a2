/** The plugins in the plugin folders: found, copied, inspected and watched. */
@NullMarked
package arcade.core.catalog;

import org.jspecify.annotations.NullMarked;
