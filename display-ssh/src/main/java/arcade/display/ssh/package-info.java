/** The terminal display for people who connect with ssh. */
@NullMarked
package arcade.display.ssh;

import org.jspecify.annotations.NullMarked;
