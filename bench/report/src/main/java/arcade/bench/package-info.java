/** What the benchmark suites share. */
@NullMarked
package arcade.bench;

import org.jspecify.annotations.NullMarked;
