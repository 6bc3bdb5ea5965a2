/** Methods of the JDK that TeaVM lacks or implements differently. The compiler's {@code Patches} lists these classes. */
@NullMarked
package arcade.web.patch;

import org.jspecify.annotations.NullMarked;
