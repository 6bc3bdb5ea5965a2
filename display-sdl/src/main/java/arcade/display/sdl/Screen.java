package arcade.display.sdl;

import arcade.api.Area;
import arcade.api.Pixels;
import java.util.List;

/** A way to bring pixels into the window. */
interface Screen extends AutoCloseable {
    /** Returns the size, in real pixels, of what is drawn on now. */
    Size size();

    /** Draws everything anew, and keeps the layout for {@link #update}. */
    void reset(Layout layout, Pixels source);

    /** Shows the source, which differs from the last one only within the areas. */
    void update(Pixels source, List<Area> damage);

    @Override
    void close();
}
