/** What makes a game look like one of the family: the ready screen, the status bar, effects and sounds. */
@NullMarked
package arcade.kit.show;

import org.jspecify.annotations.NullMarked;
