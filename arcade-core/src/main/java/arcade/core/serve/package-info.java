/** Sessions for people at other machines: the displays that listen, their codes and limits, and a frame loop for each visitor. */
@NullMarked
package arcade.core.serve;

import org.jspecify.annotations.NullMarked;
