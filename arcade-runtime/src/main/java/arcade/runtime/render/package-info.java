/**
 * Turns drawables into pixels, alike on every machine, and repaints only what changes.
 *
 * <p>{@code Frames} is the entry. {@code Figures} measures each drawable and joins it to its assets, and {@code
 * DisplayList} flattens the groups into one list of {@code PlacedFigure}s. {@code Diff} compares that with the last
 * frame's, which gives the {@code Damage}. {@code Painter} repaints each damaged area: it culls hidden sprites with an
 * {@code OcclusionMask}, and {@code Strips} shares the rest among threads that paint on one {@code Canvas}. A sprite in
 * one scale, angle and tint is a {@code SpriteVariant}, which caches a {@code SpriteBitmap} once it is drawn often.
 */
@NullMarked
package arcade.runtime.render;

import org.jspecify.annotations.NullMarked;
