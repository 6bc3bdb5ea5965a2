/** The scenes in libGDX, whose older LWJGL needs a class path of its own. */
@NullMarked
package arcade.bench.gdx;

import org.jspecify.annotations.NullMarked;
