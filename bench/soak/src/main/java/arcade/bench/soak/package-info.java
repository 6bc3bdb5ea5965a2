/** The slow proofs that nothing takes the cabinet down: a soak, kills at random moments, and fuzzing. */
@NullMarked
package arcade.bench.soak;

import org.jspecify.annotations.NullMarked;
