/** The installed cabinet, measured from outside, beside libGDX and SDL's software renderer. */
@NullMarked
package arcade.bench.cabinet;

import org.jspecify.annotations.NullMarked;
