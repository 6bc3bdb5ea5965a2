/** The scenes that the cabinet and its peers all draw, and a plugin JAR that plays them as games. */
@NullMarked
package arcade.bench.scenes;

import org.jspecify.annotations.NullMarked;
