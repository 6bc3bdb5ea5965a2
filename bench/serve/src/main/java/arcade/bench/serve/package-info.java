/** How many visitors `arcade serve` holds. */
@NullMarked
package arcade.bench.serve;

import org.jspecify.annotations.NullMarked;
