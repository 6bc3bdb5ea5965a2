/**
 * A session on this machine's own displays.
 *
 * <p>{@code LocalCabinet} starts and ends it, and handles signals. {@code FrameLoop} polls the display, steps the session
 * and draws, sixty times a second on the main thread. {@code Displays} opens, switches and replaces displays, and keeps
 * their exceptions from the loop.
 */
@NullMarked
package arcade.core.local;

import org.jspecify.annotations.NullMarked;
