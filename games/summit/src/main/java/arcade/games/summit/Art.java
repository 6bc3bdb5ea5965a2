package arcade.games.summit;

import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.formats.Aseprite;
import java.util.ArrayList;
import java.util.List;

/** The pictures, which are all files. */
final class Art {
    static final String COVER = "art/cover.png";
    static final String TRAIL = "art/trail.png";
    static final String NIGHT = "art/night.png";
    static final String DAWN = "art/dawn.png";

    static final Aseprite CLIMBER = Aseprite.read(Art.class, "art/climber.json");
    static final Aseprite THINGS = Aseprite.read(Art.class, "art/things.json");
    static final Aseprite LANDMARKS = Aseprite.read(Art.class, "art/landmarks.json");
    static final Aseprite FLOODS = Aseprite.read(Art.class, "art/floods.json", 0, 0);

    /** The levels that share a look: the woods, the mine and the peak. */
    static final int LEVELS_A_LOOK = 4;

    private static final String GLOW = "art/glow.png";
    private static final int GLOW_RADIUS = 24;

    private Art() {}

    static List<Resource> resources() {
        List<Resource> all = new ArrayList<>();
        for (String path : List.of(COVER, TRAIL, NIGHT, DAWN, GLOW)) {
            all.add(Resource.sprite(path));
        }
        for (Aseprite sheet : List.of(CLIMBER, THINGS, LANDMARKS, FLOODS)) {
            all.add(sheet.resource());
        }
        for (int level = 1; level <= Level.COUNT; level += LEVELS_A_LOOK) {
            all.addAll(Level.map(level).resources());
        }
        return all;
    }

    /** Brightens what lies around a point. */
    static void glow(Canvas canvas, double x, double y) {
        canvas.sprite(Sprite.of(GLOW, 0, 0).withAdditiveBlending(), x - GLOW_RADIUS, y - GLOW_RADIUS);
    }
}
