/** Pictures and sound for a viewer at the other end of a network, which has its own rasteriser and mixer. */
@NullMarked
package arcade.runtime.stream;

import org.jspecify.annotations.NullMarked;
