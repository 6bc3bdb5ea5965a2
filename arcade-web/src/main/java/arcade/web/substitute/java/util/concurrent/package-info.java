/** Classes that are compiled in place of the JDK's. */
@NullMarked
package arcade.web.substitute.java.util.concurrent;

import org.jspecify.annotations.NullMarked;
