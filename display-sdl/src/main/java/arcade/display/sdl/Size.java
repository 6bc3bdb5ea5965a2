package arcade.display.sdl;

import arcade.api.Area;
import arcade.api.Header;
import java.util.Optional;

/** A width and a height. */
record Size(int width, int height) {
    static final Size DEFAULT_SCREEN = new Size(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT);

    /** Reads what {@link #toString} wrote. */
    static Optional<Size> parse(String text) {
        int cross = text.indexOf('x');
        try {
            return Optional.of(new Size(
                    Integer.parseInt(text.substring(0, Math.max(0, cross))),
                    Integer.parseInt(text.substring(cross + 1))));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    Size turned(int quarterTurns) {
        return quarterTurns % 2 == 0 ? this : new Size(/* width= */ height, /* height= */ width);
    }

    Area area() {
        return Area.of(0, 0, width, height);
    }

    /** Stands in for the generated {@code equals}, whose first call would delay the first frame. */
    boolean sameAs(Size other) {
        return width == other.width && height == other.height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
