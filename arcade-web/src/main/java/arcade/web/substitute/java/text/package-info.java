/** Classes that are compiled in place of the JDK's. */
@NullMarked
package arcade.web.substitute.java.text;

import org.jspecify.annotations.NullMarked;
