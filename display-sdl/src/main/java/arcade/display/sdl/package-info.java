/** The window display: picture, sound, keyboard, mouse and pads through SDL 3. */
@NullMarked
package arcade.display.sdl;

import org.jspecify.annotations.NullMarked;
