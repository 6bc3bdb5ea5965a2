/** The kit beside its peers, under JMH. */
@NullMarked
package arcade.bench.kit;

import org.jspecify.annotations.NullMarked;
