/** What one process has once, however many people use it. */
@NullMarked
package arcade.core.host;

import org.jspecify.annotations.NullMarked;
