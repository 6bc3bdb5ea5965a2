/** The cabinet's two threads: one steps it sixty times a second, and the main thread runs the display. */
@NullMarked
package arcade.core.loop;

import org.jspecify.annotations.NullMarked;
