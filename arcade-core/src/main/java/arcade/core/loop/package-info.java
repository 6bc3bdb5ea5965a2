/** The frame loop, which gives the cabinet and the open display their turns sixty times a second. */
@NullMarked
package arcade.core.loop;

import org.jspecify.annotations.NullMarked;
