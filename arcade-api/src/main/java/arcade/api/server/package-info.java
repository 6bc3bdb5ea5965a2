/** What a display that listens implements, and what the cabinet offers it. Games need none of it. */
@NullMarked
package arcade.api.server;

import org.jspecify.annotations.NullMarked;
