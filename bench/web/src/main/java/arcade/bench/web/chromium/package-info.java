/** Drives a browser, for the benchmarks and the end-to-end tests. */
@NullMarked
package arcade.bench.web.chromium;

import org.jspecify.annotations.NullMarked;
