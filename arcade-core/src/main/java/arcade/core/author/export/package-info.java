/** {@code arcade export}, which has arcade-web's compiler run in another process. */
@NullMarked
package arcade.core.author.export;

import org.jspecify.annotations.NullMarked;
