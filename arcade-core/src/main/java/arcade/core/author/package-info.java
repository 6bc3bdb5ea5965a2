/** An author's project: how one is started, compiled and made into a plugin JAR. */
@NullMarked
package arcade.core.author;

import org.jspecify.annotations.NullMarked;
