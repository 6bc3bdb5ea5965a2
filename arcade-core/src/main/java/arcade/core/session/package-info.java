/** One person at a screen: a {@code Session}, and the {@code Page}s that say what each of its screens does. */
@NullMarked
package arcade.core.session;

import org.jspecify.annotations.NullMarked;
