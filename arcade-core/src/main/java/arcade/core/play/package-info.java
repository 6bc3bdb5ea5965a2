/** Runs as the cabinet plays them: live, recorded, rewound, verified, or as a demo. */
@NullMarked
package arcade.core.play;

import org.jspecify.annotations.NullMarked;
