/** The display and the game that the soak packs into JARs. They see only the JDK and the API. */
@NullMarked
package arcade.bench.soak.plugin;

import org.jspecify.annotations.NullMarked;
