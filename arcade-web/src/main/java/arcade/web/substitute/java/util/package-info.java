/** Classes that are compiled in place of the JDK's. */
@NullMarked
package arcade.web.substitute.java.util;

import org.jspecify.annotations.NullMarked;
