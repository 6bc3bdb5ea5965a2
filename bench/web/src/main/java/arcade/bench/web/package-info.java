/** The browser display and exports. */
@NullMarked
package arcade.bench.web;

import org.jspecify.annotations.NullMarked;
