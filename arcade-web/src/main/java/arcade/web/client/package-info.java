/** The page's Java code that both of its uses share, and the web display's viewer. */
@NullMarked
package arcade.web.client;

import org.jspecify.annotations.NullMarked;
