/** What the cabinet does on each of its screens, and how one leads to the next. */
@NullMarked
package arcade.core.pages;

import org.jspecify.annotations.NullMarked;
