/** What a game is built from: a base class, and a world of actors that move and collide. */
@NullMarked
package arcade.kit;

import org.jspecify.annotations.NullMarked;
