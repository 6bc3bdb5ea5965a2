/**
 * Turns a display's raw events into what a game or a screen receives, the same way for every display.
 *
 * <p>{@code Controls.poll} is the entry. Keys go to {@code KeyMapper} and pads to {@code Pads}, which look them up in
 * {@code Bindings} and write buttons and commands into an {@code InputBatch}. That pairs every press with a release, and
 * repeats held buttons. If a terminal reports no releases, {@code ReleaseEmulator} comes before the mapper and infers
 * them, with {@code RepeatDetector} telling taps from auto-repeat.
 */
@NullMarked
package arcade.core.input;

import org.jspecify.annotations.NullMarked;
