/**
 * StrictMath's functions, bit for bit. Its specification defines them as fdlibm 5.3's algorithms, which fix the
 * constants, the ranges and the order of the operations here.
 */
@NullMarked
package arcade.web.math;

import org.jspecify.annotations.NullMarked;
