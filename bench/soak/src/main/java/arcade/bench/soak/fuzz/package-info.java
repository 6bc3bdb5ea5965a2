/** Fuzz targets for what the host reads. The end-to-end tests compile them too, and mutate their seeds. */
@NullMarked
package arcade.bench.soak.fuzz;

import org.jspecify.annotations.NullMarked;
