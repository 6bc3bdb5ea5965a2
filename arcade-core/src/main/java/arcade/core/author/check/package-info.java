/** Says whether a plugin JAR is fit to ship. */
@NullMarked
package arcade.core.author.check;

import org.jspecify.annotations.NullMarked;
