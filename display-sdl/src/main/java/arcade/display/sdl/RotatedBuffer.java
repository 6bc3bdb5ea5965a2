package arcade.display.sdl;

import arcade.api.Area;
import arcade.api.Pixels;
import java.util.ArrayList;
import java.util.List;

/** Keeps a copy of the game's screen that is turned clockwise, by turning only the areas that changed. */
final class RotatedBuffer {
    private final int quarterTurns;
    private final Pixels turned;

    /** Takes the size after turning, and from 1 to 3 quarter turns. */
    RotatedBuffer(Size size, int quarterTurns) {
        this.quarterTurns = quarterTurns;
        turned = Pixels.of(size.width(), size.height(), new int[size.width() * size.height()]);
    }

    Pixels pixels() {
        return turned;
    }

    /** Copies areas of the screen, and returns where they went. */
    List<Area> turn(Pixels screen, List<Area> areas) {
        List<Area> moved = new ArrayList<>(areas.size());
        for (Area area : areas) {
            moved.add(turn(screen, area));
        }
        return moved;
    }

    private Area turn(Pixels screen, Area area) {
        int fromRight = screen.width() - area.x() - area.width();
        int fromBottom = screen.height() - area.y() - area.height();
        int width = turned.width();
        int size = turned.argb().length;
        switch (quarterTurns) {
            case 1 -> {
                copy(screen, area, width - 1, width, -1);
                return Area.of(fromBottom, area.x(), area.height(), area.width());
            }
            case 2 -> {
                copy(screen, area, size - 1, -1, -width);
                return Area.of(fromRight, fromBottom, area.width(), area.height());
            }
            default -> {
                copy(screen, area, size - width, -width, 1);
                return Area.of(area.y(), fromRight, area.height(), area.width());
            }
        }
    }

    private void copy(Pixels screen, Area area, int origin, int stepX, int stepY) {
        int[] from = screen.argb();
        int[] to = turned.argb();
        for (int y = area.y(); y < area.y() + area.height(); y++) {
            int source = y * screen.width();
            int target = origin + y * stepY;
            for (int x = area.x(); x < area.x() + area.width(); x++) {
                to[target + x * stepX] = from[source + x];
            }
        }
    }
}
