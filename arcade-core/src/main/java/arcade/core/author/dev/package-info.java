/** Keeps a run going while its game is edited. */
@NullMarked
package arcade.core.author.dev;

import org.jspecify.annotations.NullMarked;
