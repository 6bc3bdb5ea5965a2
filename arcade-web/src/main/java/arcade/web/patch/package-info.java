/** Methods of the JDK that TeaVM lacks or answers differently. The compiler's {@code Patches} lists these classes. */
@NullMarked
package arcade.web.patch;

import org.jspecify.annotations.NullMarked;
