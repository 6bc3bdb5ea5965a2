package arcade.api;

import java.util.List;
import java.util.Optional;

/** One picture for a display. Use it only during {@link DisplayModule#present}, on that thread. */
public interface Frame {
    /** Returns the screen's width in pixels. It can differ from one frame to the next. */
    int width();

    /** Returns the screen's height in pixels. */
    int height();

    /** Returns what to draw, back to front, on black. The list is immutable and may be kept. */
    List<Drawable> drawables();

    /** Returns every sound since the last frame. {@link DisplayContext#readSound} gives them mixed. */
    List<Sound> sounds();

    /** Returns false if the picture is the same as in this display's previous frame. */
    boolean changed();

    /** Says whether the player is typing, so that a display can turn on its input method. */
    boolean isTextEntry();

    /** Returns the finished, opaque picture, drawn on demand. Later frames reuse the buffer. */
    Pixels pixels();

    /**
     * Returns one drawable alone on a transparent background, the size of its {@link #bounds}. For a sprite, the same
     * instance comes back for as long as it looks the same, wherever it is, so the instance can key a cache. An
     * additive sprite gives the pixels to add.
     */
    Pixels pixels(Drawable drawable);

    /**
     * Returns the pictures and sounds that the drawables' game has loaded so far, by path, each sheet with its frame size
     * and gaps. The same list comes back until there are others, as when another game is shown.
     */
    default List<Resource> resources() {
        return List.of();
    }

    /**
     * Returns the whole picture that a {@link Sprite#path} names, from a file or made in code, unless it is missing. The
     * same instance comes back until the path names another, so the instance can key a cache of textures.
     */
    default Optional<Pixels> picture(String path) {
        return Optional.empty();
    }

    /**
     * Returns the areas outside which {@link #pixels()} is the same as in the last frame in which this display asked
     * for it. That is the whole screen the first time, and after a change of size.
     */
    List<Area> damage();

    /**
     * Returns the box around what the drawable paints, in the coordinates of the list that holds it. Of a drawable that
     * is wider or higher than {@link Pixels#MAX_SIDE}, it is the part on the screen.
     */
    Area bounds(Drawable drawable);
}
