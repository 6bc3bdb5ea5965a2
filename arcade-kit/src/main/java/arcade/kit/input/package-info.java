/** Key repeat, a menu and a text field. */
@NullMarked
package arcade.kit.input;

import org.jspecify.annotations.NullMarked;
