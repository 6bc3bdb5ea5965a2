/** Loading the plugins of one JAR, and saying why one cannot be used. */
@NullMarked
package arcade.runtime.plugin;

import org.jspecify.annotations.NullMarked;
