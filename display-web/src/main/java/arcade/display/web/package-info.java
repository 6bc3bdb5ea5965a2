/** The browser display. */
@NullMarked
package arcade.display.web;

import org.jspecify.annotations.NullMarked;
