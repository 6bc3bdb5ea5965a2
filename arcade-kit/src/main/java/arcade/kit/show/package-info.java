/** What the bundled games have in common: the ready screen, the status bar, effects and sounds. */
@NullMarked
package arcade.kit.show;

import org.jspecify.annotations.NullMarked;
